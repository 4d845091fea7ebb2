// A lesson's guide: it points at the real page, and lends words to the real forms.
import { $, $$, fieldsOf, isShown, make, on } from "./dom.js";
import { fill, read } from "./forms.js";
import { keep, recall } from "./kept.js";
import { page } from "./server.js";
import { lastEntry } from "./story.js";

const guide = () => $(".guide");
const choices = () => JSON.parse(guide()?.dataset.choices ?? "[]");
const MOST_RETOLD = 3;
const CONTROLS = "button, textarea, input:not([type=hidden]), summary, [role=button]";

// What the step names, or else the controls for its moves.
function targets() {
  const types = [...new Set(choices().map(({ action }) => action.type))];
  const ways = ["form[data-move=T]", "[data-does=T], [data-opens=T]"].map((way) => types.map((type) => way.replaceAll("T", type)).join());
  for (const selector of [guide().dataset.points, ...ways].filter(Boolean)) {
    const found = $$(selector, $("#board")).filter((each) => isShown(each) && !each.closest(".all-moves"));
    if (found.length) return found;
  }
  // A move with no control in sight is still in the fold at the foot of the board, so the guide borrows its button.
  const borrowed = types.flatMap((type) => $$(`.all-moves [data-opens=${type}]`).slice(0, 1)).map((each) => each.cloneNode(true));
  for (const each of borrowed) each.className = "button primary borrowed";
  $("[data-shows-where]")?.before(...borrowed);
  return borrowed;
}

function point() {
  for (const each of $$(".borrowed")) each.remove();
  for (const each of $$("[data-pointed]")) delete each.dataset.pointed;
  for (const each of guide() ? targets() : []) each.dataset.pointed = "";
}

// Into the middle of what the prompt and the guide leave free, or its top if it is too tall for that.
function bringIntoView() {
  const pointed = $$("[data-pointed]");
  if (!pointed.length || pointed[0].matches(".borrowed")) return scrollTo(0, 0);
  pointed[0].closest("details")?.setAttribute("open", "");
  const [top, bottom] = [$(".top").offsetHeight + 12, guide().getBoundingClientRect().top - 12];
  const [from, to] = [pointed[0].getBoundingClientRect().top, pointed.at(-1).getBoundingClientRect().bottom];
  const spare = Math.max(bottom - top - (to - from), 0);
  if (from < top || to > bottom) scrollBy(0, from - top - spare / 2);
}

function lendWords(form) {
  if ($(".to-pick", form)) return;
  const given = Object.entries(read(form)).filter(([name]) => $(`[data-name="${name}"][data-given]:has([type=radio])`, form));
  const fits = (move) => [...given, ...Object.entries(fieldsOf(form))].every(([name, value]) => typeof value !== "string" || !(name in move) || move[name] === value);
  const picks = choices().filter(({ action }) => action.type === form.dataset.move && fits(action));
  const now = { ...fieldsOf(form), ...read(form), type: form.dataset.move };
  const changesNothing = ({ action }) => Object.entries(action).every(([name, value]) => now[name] === value);
  if (picks.every(changesNothing) || !$("textarea, input", form)) return;
  const buttons = picks.map(({ label, action: { type, ...fields } }) => {
    const button = make("button", { type: "button", className: "button", ariaPressed: "false" }, label);
    button.onclick = () => {
      for (const each of buttons) each.ariaPressed = String(each === button);
      fill(form, fields);
      for (const field of $$("[data-given]", form)) if (!given.some(([name]) => name === field.dataset.name)) delete field.dataset.given;
      for (const input of $$("textarea, input", form)) input.dispatchEvent(new Event("input", { bubbles: true }));
      // A form may have a button for each value of a field.
      const isFor = (sender) => Object.entries(fieldsOf(sender)).every(([name, value]) => fields[name] === value);
      const send = $$("button:not([type=button])", form).findLast(isFor);
      send?.focus({ preventScroll: true });
      send?.scrollIntoView({ block: "nearest" });
    };
    return button;
  });
  const invites = $("textarea, input[type=text]:not([hidden])", form) ? "Pick your words, or write your own" : "Pick one";
  form.prepend(make("div", { className: "to-pick" }, make("span", { className: "label" }, invites), ...buttons));
}

// On a phone the story is a tab away, so the guide shows what the companions have just said.
function retell(after) {
  const said = $$("#entries .entry[class*=seat-]:not(.bookkeeping, .by-reader):has(.words)");
  const copies = said.filter((entry) => entry.dataset.n > after).slice(-MOST_RETOLD).map((entry) => entry.cloneNode(true));
  for (const copy of copies) for (const control of $$(`${CONTROLS}, a`, copy)) control.remove();
  $(".just-now").replaceChildren(...copies);
}

// The board ends above the guide, so that all of it can be scrolled to.
const makeRoom = () => document.documentElement.style.setProperty("--guide", `${guide()?.offsetHeight ?? 0}px`);

const STEP = `${page} step`;
let shown;

function draw() {
  const step = guide()?.dataset.key;
  const isNew = step !== shown;
  if (isNew) for (const old of $$("#board .to-pick")) old.remove();
  shown = step;
  point();
  if (!step) return makeRoom();
  // The step that was last shown here, with the story's length before it and at it.
  const [was, before, then] = JSON.parse(recall(STEP)) ?? [step, lastEntry(), lastEntry()];
  const after = was === step ? before : then;
  keep(STEP, JSON.stringify([step, after, lastEntry()]));
  retell(after);
  $$("#board form[data-move]").forEach(lendWords);
  makeRoom();
  if (isNew) lead();
}

function lead() {
  if (!guide() || $("dialog[open]")) return;
  bringIntoView();
  $(".says").focus({ preventScroll: true });
}

document.addEventListener("drawn", draw);
// After the game's own script, which may scroll to where play goes on.
document.addEventListener("moved", () => queueMicrotask(lead));
document.addEventListener("opened", ({ target: form }) => {
  lendWords(form);
  // After the form has chosen a field, whose keyboard would cover the words to pick.
  queueMicrotask(() => $(".to-pick button", form)?.focus());
});
document.addEventListener("toggle", makeRoom, true);
addEventListener("resize", makeRoom);

on("click", "[data-shows-where]", () => {
  if (isShown($(".tabs"))) $("[data-tab=board]").click();
  bringIntoView();
  const target = $("[data-pointed]");
  (target?.matches(CONTROLS) ? target : target && $(CONTROLS, target))?.focus({ preventScroll: true });
});
on("click", "[data-tab=board]", () => queueMicrotask(draw));
