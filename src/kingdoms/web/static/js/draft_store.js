// Where drafts are kept: in this browser, for this seat's player. They last for the visit if storage is off.
import { forgetAll, keep, recall, recallAll } from "./kept.js";
import { page } from "./server.js";

// A seat can be handed on, and its drafts stay its last player's.
const PLAYER = `${page} ${document.body.dataset.player} `;
const OWN = `${page} draft ${JSON.stringify(document.body.dataset.player)} `;
const CHOICES_LAST_MS = 30 * 24 * 3600 * 1000;

// A draft has its form's `move`, `subject` and `occasion`, the `values` that were changed, by control,
// and the `labels` of those that hold words. One that was not `typed` holds only choices.
export const drafts = new Map();

// `wasIn` is where the keyboard was before the page was last drawn.
export const tellOfDrafts = (wasIn) => document.dispatchEvent(new CustomEvent("drafted", { detail: wasIn }));

export function keepDraft(key, draft) {
  if (draft) drafts.set(key, { ...draft, at: Date.now() });
  else drafts.delete(key);
  keep(OWN + key, draft && JSON.stringify(drafts.get(key)));
  tellOfDrafts();
}

export function forgetDrafts(whose = `${page} `) {
  drafts.clear();
  forgetAll(whose);
  tellOfDrafts();
}

for (const [key, saved] of recallAll(OWN)) {
  const draft = JSON.parse(saved);
  if (draft.typed || Date.now() - draft.at < CHOICES_LAST_MS) drafts.set(key, draft);
  else keep(OWN + key, null);
}

// The first release kept each text by itself, with no occasion.
for (const [key, saved] of recallAll(PLAYER).filter(([key]) => /^(composer|[a-z_]+\{.*\}) \S+$/.test(key))) {
  const [values, labels] = [{ "text text": JSON.parse(saved).text }, { "text text": "Your words" }];
  keepDraft(key.replace(/^composer text$/, "composer"), { values, labels, typed: true });
  keep(PLAYER + key, null);
}

// Another tab has written or sent one.
addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(OWN)) return;
  const draft = JSON.parse(recall(key));
  if (draft) drafts.set(key.slice(OWN.length), draft);
  else drafts.delete(key.slice(OWN.length));
});
