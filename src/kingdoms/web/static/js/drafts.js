// What is typed into a move's form is kept in this browser until the move is made.
import { $$, fieldsOf, on } from "./dom.js";
import { forgetAll, keep as keepAnything, recall } from "./kept.js";
import { page } from "./server.js";

// A line, a veil or a webhook must leave no trace of who typed it.
const UNKEPT = ["add_boundary", "set_discord"];
const TYPED = "form[data-move] :is(textarea, input[type=text])";
// A seat can be handed on, and its drafts stay its last player's.
const OWN = `${page} ${document.body.dataset.player} `;

const keyOf = ({ form, name }) => `${OWN}${form.dataset.draft ?? form.dataset.move + form.dataset.fields} ${name}`;

// An edit remembers the edition that it began from, so that it cannot replace a later one unseen.
function keep(key, text, edition) {
  if (!UNKEPT.some((move) => key.slice(OWN.length).includes(move))) keepAnything(key, text && JSON.stringify({ text, edition }));
}

on("input", TYPED, (input) => keep(keyOf(input), input.value, fieldsOf(input.form).edition));

const restored = new WeakSet();

export function restoreDrafts() {
  for (const input of $$(TYPED).filter((each) => !restored.has(each))) {
    restored.add(input);
    const { text, edition } = JSON.parse(recall(keyOf(input)) ?? "{}");
    if (text) input.value = text;
    if (edition) input.form.dataset.fields = JSON.stringify({ ...fieldsOf(input.form), edition });
  }
}

export const forgetDrafts = () => forgetAll(`${page} `);

// Call before sending: by the time the answer comes, the next step's form may have been drawn.
export function takeDrafts(form) {
  const taken = $$(TYPED, form).map((input) => ({ input, key: keyOf(input), sent: input.value }));
  const { edition } = fieldsOf(form);
  for (const { key } of taken) keep(key, null);

  function giveBack() {
    removeEventListener("pagehide", giveBack);
    for (const { input, key } of taken) keep(key, input.value, edition);
  }

  function clear() {
    removeEventListener("pagehide", giveBack);
    for (const { input, key, sent } of taken) {
      // Anything typed while the move was on its way is kept.
      const since = input.value.startsWith(sent) ? input.value.slice(sent.length) : input.value;
      input.value = since || input.defaultValue;
      keep(key, since, edition);
    }
  }

  addEventListener("pagehide", giveBack);
  return { giveBack, clear };
}
