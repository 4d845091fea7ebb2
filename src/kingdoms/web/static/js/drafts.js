// What is typed into a move's form is kept in this browser until the move is made.
import { $$, on } from "./dom.js";
import { keep as keepAnything, recall } from "./kept.js";
import { page } from "./server.js";

// A line, a veil or a webhook must leave no trace of who typed it.
const UNKEPT = ["add_boundary", "set_discord"];
const TYPED = "form[data-move] :is(textarea, input[type=text])";

const keyOf = ({ form, name }) =>
  `${page} ${form.dataset.draft ?? form.dataset.move + form.dataset.fields} ${name}`;

const keep = (key, text) => UNKEPT.some((move) => key.includes(move)) || keepAnything(key, text);

on("input", TYPED, (input) => keep(keyOf(input), input.value));

const restored = new WeakSet();

export function restoreDrafts() {
  for (const input of $$(TYPED).filter((each) => !restored.has(each))) {
    restored.add(input);
    const draft = recall(keyOf(input));
    if (draft) input.value = draft;
  }
}

// Call before sending: by the time the answer comes, the next step's form may have been drawn.
export function takeDrafts(form) {
  const taken = $$(TYPED, form).map((input) => ({ input, key: keyOf(input), sent: input.value }));
  for (const { key } of taken) keep(key, null);
  return {
    giveBack: () => taken.forEach(({ input, key }) => keep(key, input.value)),
    clear() {
      for (const { input, key, sent } of taken) {
        // Anything typed while the move was on its way is kept.
        const since = input.value.startsWith(sent) ? input.value.slice(sent.length) : input.value;
        input.value = since || input.defaultValue;
        keep(key, since);
      }
    },
  };
}
