// Coming back to a table: what has happened since, and on a phone, the story's latest lines.
import { $, $$, make } from "./dom.js";
import { keep, recall } from "./kept.js";
import { page } from "./server.js";
import { lastEntry } from "./story.js";

const KEY = `${page} read`;
const MOST_SHOWN = 12;

function showMissed() {
  const read = Number(recall(KEY) ?? Infinity);
  const missed = $$("#entries .entry:not(.bookkeeping, .undone)").filter((entry) => entry.dataset.n > read);
  if (!missed.length) return;
  $(".first-missed")?.classList.remove("first-missed");
  missed[0].classList.add("first-missed");
  const copies = missed.slice(-MOST_SHOWN).map((entry) => entry.cloneNode(true));
  for (const copy of copies) copy.classList.remove("first-missed");
  const more = missed.length > MOST_SHOWN ? [make("p", { className: "hint" }, "The story has all that came before.")] : [];
  $("#missed .content").replaceChildren(...more, ...copies);
  $("#missed").hidden = false;
}

// Coins, dice and cards are pictures, whose faces would run into the words.
function wordsOf(part) {
  const copy = part.cloneNode(true);
  for (const picture of $$("[role=img], [aria-hidden=true]", copy)) picture.remove();
  return copy.textContent.trim();
}

function showLatest() {
  const latest = $$("#entries .entry:not(.bookkeeping, .undone, .secret)").at(-1);
  const parts = latest ? $$(".headline, .words", latest).map(wordsOf) : [];
  $("#latest").textContent = [...new Set(parts)].join(" · ").replace(/([:.?!…]) · /g, "$1 ");
}

let away = true;

document.addEventListener("drawn", () => {
  showLatest();
  if (document.hidden) return;
  if (away) showMissed();
  away = false;
  keep(KEY, lastEntry());
});

// A glance at another tab is not leaving.
const LEFT_AFTER_MS = 60_000;
let hiddenAt;
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else away = Date.now() - hiddenAt > LEFT_AFTER_MS;
});

const dismiss = () => ($("#missed").hidden = true);
$("#missed button").onclick = dismiss;
document.addEventListener("moved", dismiss);
$("#latest").onclick = () => $("[data-tab=story]").click();
