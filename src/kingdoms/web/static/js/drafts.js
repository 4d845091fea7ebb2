// What is typed into a move's form is kept in this browser until the move is made.
import { $$, on } from "./dom.js";
import { page } from "./server.js";

const TYPED = "form[data-move] :is(textarea, input[type=text])";

const keyOf = ({ form, name }) =>
  `${page} ${form.dataset.draft ?? form.dataset.move + form.dataset.fields} ${name}`;

// Storage can be full or switched off. Play must not depend on it.
function store(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

on("input", TYPED, (input) => store((kept) => kept.setItem(keyOf(input), input.value)));

const restored = new WeakSet();

export function restoreDrafts() {
  for (const input of $$(TYPED).filter((each) => !restored.has(each))) {
    restored.add(input);
    const draft = store((kept) => kept.getItem(keyOf(input)));
    if (draft) input.value = draft;
  }
}

// Call before sending: by the time the answer comes, the next step's form may have been drawn.
export function takeDrafts(form) {
  const taken = $$(TYPED, form).map((input) => ({ input, key: keyOf(input), sent: input.value }));
  for (const { key } of taken) store((kept) => kept.removeItem(key));
  return {
    giveBack: () => taken.forEach(({ input, key }) => store((kept) => kept.setItem(key, input.value))),
    clear() {
      for (const { input, key, sent } of taken) {
        // Anything typed while the move was on its way is kept.
        const since = input.value.startsWith(sent) ? input.value.slice(sent.length) : input.value;
        input.value = since || input.defaultValue;
        store((kept) => (since ? kept.setItem(key, since) : kept.removeItem(key)));
      }
    },
  };
}
