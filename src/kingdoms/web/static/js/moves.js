// Making moves: by a tap on the thing itself, or through a form.
import { hideToast, toast } from "./dialogs.js";
import { $, $$, fieldsOf, isEnter, isShown, on, whileBusy } from "./dom.js";
import { drafts, forgetDrafts } from "./draft_store.js";
import { discard, keyOf, saveDraft, sendDraft } from "./drafts.js";
import { clearRefusal, read, showRefusal } from "./forms.js";
import { drawn } from "./live.js";
import { act } from "./server.js";
import { waysOn } from "./unsent.js";


const QUEUED_TAP_WAITS_MS = 10_000;

const attempt = (element, work) =>
  whileBusy(element, () => {
    hideToast();
    return work();
  });

// The control that was used has often gone with its step. The keyboard needs somewhere to be.
async function landed({ version }) {
  await drawn(version);
  if (document.activeElement === document.body) $("#prompt").focus({ preventScroll: true });
  document.dispatchEvent(new CustomEvent("moved"));
}

const formFor = (move) => $(`main form[data-move="${move}"]`);

async function tap(element) {
  const { does, occasion, takes = "", sendsFirst } = element.dataset;
  const post = formFor(sendsFirst);
  if (post?.matches("[data-written]") && !(post.reportValidity() && (await submit(post)))) return;
  const [move, ...names] = takes.split(" ");
  const form = formFor(move);
  const taken = Object.entries(form ? read(form) : {}).filter(([name]) => !names.length || names.includes(name));
  let view;
  const send = async () => (view = await act({ type: does, ...fieldsOf(element), ...Object.fromEntries(taken) }, occasion));
  await (form ? sendDraft(form, send) : send());
  await landed(view);
  return view;
}

let lastTap = Promise.resolve();
const tapsWaiting = new Map();

// Each tap waits until the last is drawn, for only then does the button say what one more would be.
function tapInTurn(element) {
  const { does, occasion } = element.dataset;
  const count = (change) => {
    tapsWaiting.set(element, (tapsWaiting.get(element) ?? 0) + change);
    element.ariaBusy = tapsWaiting.get(element) ? "true" : null;
    if (!tapsWaiting.get(element)) tapsWaiting.delete(element);
  };
  const before = tapsWaiting.size ? lastTap : Promise.resolve();
  count(+1);
  hideToast();
  lastTap = before.then(async (view) => {
    if (view && !(await drawn(view.version, QUEUED_TAP_WAITS_MS))) throw new Error("The table is slow, so some taps were not counted.");
    const stands = element.isConnected && element.dataset.does === does && element.dataset.occasion === occasion;
    return stands ? tap(element) : view;
  });
  lastTap.catch(toast).finally(() => count(-1));
}

on("click", "[data-does]", (element, event) => {
  if ("repeats" in element.dataset) tapInTurn(element);
  // The second half of a double click would answer the next question.
  else if (event.detail <= 1) attempt(element, () => tap(element).catch(toast));
});

on("keydown", "[role=button]", (element, event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});

// Words typed while an edit was being saved carry on from the edition that it became.
function moveToSavedEdition(form, action) {
  const isWhatWasSent = ({ edition, ...fields }) =>
    edition && Object.entries(fields).every(([name, value]) => String(value).trim() === String(action[name]).trim());
  const saved = $$(`[data-opens="${action.type}"]`).map(fieldsOf).find(isWhatWasSent);
  if (!saved) return;
  form.dataset.fields = JSON.stringify({ ...fieldsOf(form), edition: saved.edition });
  saveDraft(form);
}

function forgetWhatIsGone({ type, which }) {
  if (type === "leave") forgetDrafts();
  if (type !== "withdraw_words") return;
  for (const [key, { move, subject }] of drafts) if (move === "reword" && which?.includes(subject.which)) discard(key);
}

// Resolves to whether the move was made.
async function submit(form, submitter) {
  clearRefusal(form);
  try {
    const action = { type: form.dataset.move, ...read(form), ...fieldsOf(form), ...(submitter && fieldsOf(submitter)) };
    let view;
    const typedOn = await sendDraft(form, async () => (view = await act(action, form.dataset.occasion)));
    forgetWhatIsGone(action);
    if (!typedOn) form.closest("#sheet")?.close();
    if (form.id !== "composer") await landed(view);
    if (typedOn) moveToSavedEdition(form, action);
    return true;
  } catch (refusal) {
    if (!form.isConnected) return toast(refusal);
    const line = showRefusal(form, refusal);
    if (refusal.code === "stale" && form.matches("#sheet [data-written]")) line.append(waysOn(keyOf(form), "Use it for this moment"));
    line.scrollIntoView({ block: "nearest" });
  }
}

on("submit", "form[data-move]", (form, event) => {
  event.preventDefault();
  attempt(form, () => submit(form, event.submitter));
});

on("change", "form[data-sends-on-change]", (form) => form.reportValidity() && submit(form));

on("keydown", "form[data-move] textarea", ({ form }, event) => {
  const asChat = form.dataset.move === "chat" && !event.shiftKey;
  if (!isEnter(event) || !(asChat || event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
});

// Enter goes on to the next thing to answer, and sends the form only when that is the button which it would press.
on("keydown", "form[data-move]:not([data-sends-on-change]) input", (input, event) => {
  if (!isEnter(event) || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  const controls = [...input.form.elements].filter((each) => each.matches("input, textarea, select") || each.type === "submit");
  const sender = controls.find(({ type }) => type === "submit");
  if (input.matches("[type=radio], [type=checkbox]") && sender?.matches(".primary")) return;
  const later = controls.slice(controls.indexOf(input) + 1).filter((each) => isShown(each) && !each.disabled && (!each.name || each.name !== input.name));
  if (!later.length || later[0] === sender) return;
  event.preventDefault();
  (later.find(({ name, checked }) => checked && name === later[0].name) ?? later[0]).focus();
});

on("click", ".prompt p", () => scrollTo(0, 0));

on("click", "[data-suggests]", (chip) => {
  const input = $("input, textarea", chip.closest("[data-name]"));
  input.value = chip.dataset.suggests;
  input.dispatchEvent(new Event("input", { bubbles: true }));
});
