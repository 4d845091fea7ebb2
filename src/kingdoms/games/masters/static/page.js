// What the page adds to the kit: the map's taps and keys, and an order's flips on demand.
import { toast } from "../../js/dialogs.js";
import { $, $$, focusIfIdle, isShown, make, on } from "../../js/dom.js";
import { openMove } from "../../js/opening.js";
import { ask, root, seat, table } from "../../js/server.js";
import { showMap } from "./book.js";
import "./celestial.js";
import "./editor.js";
import "./goods.js";
import { SQUARE, squareAt } from "./picker.js";
import "./realm.js";
import "./war.js";

const ECHO_MS = 4000;
const WAYS = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };
const BACK = { north: "south", east: "west", south: "north", west: "east" };

// A square that is not lit is somewhere to travel to or, for a hero not yet made, to live.
on("click", ".map [data-board]", (land, event) => {
  const [to, home] = [squareAt(land, event), $(".making square-picker")];
  if (to && home) {
    home.choose(to);
    home.closest("details").open = true;
    home.scrollIntoView({ block: "center" });
  } else if (to && $(".hud")) {
    openMove("travel", { to }).catch(toast);
  }
});

// An arrow picks the nearest lit square that way. Again goes further, and its opposite comes back.
document.addEventListener("keydown", (event) => {
  const way = WAYS[event.key];
  if (!way || event.altKey || !$("[data-way]") || event.target.closest("input, select, textarea, dialog, #story")) return;
  event.preventDefault();
  const line = (name) => $$(`[data-way=${name}]`);
  const [ahead, behind] = [line(way).indexOf(event.target), line(BACK[way]).indexOf(event.target)];
  (behind > 0 ? line(BACK[way])[behind - 1] : line(way)[ahead + 1])?.focus();
});

// A player who has left a battle for the book, to spend points or drink, stays there.
let leftScene;
const noteScene = () => (leftScene = Boolean($(".scene, .lit")) && !isShown($(".window")));
document.addEventListener("click", noteScene, true);

document.addEventListener("moved", () => {
  // Enter then plays on, without the hand leaving the keys.
  focusIfIdle($("[data-next]"));
  // An order given from the book, or from far down the page, may have ended in a scene or an event.
  const inScene = Boolean($(".scene, .lit, .news"));
  if (inScene && !leftScene && $(".window").getBoundingClientRect().top <= 0) showMap();
  echoCoins();
});

on("click", ".news", (news) => {
  news.hidden = true;
  focusIfIdle($("[data-next]"));
});

// A move made where the tray is out of sight shows its coins all the same.
function echoCoins() {
  $(".echo")?.remove();
  const tray = $(".console .tray");
  if (!tray || tray.getBoundingClientRect().top > $(".top").offsetHeight) return;
  const echo = Object.assign(tray.cloneNode(true), { className: "tray echo", ariaHidden: "true" });
  document.body.append(echo);
  setTimeout(() => echo.remove(), ECHO_MS);
}

document.addEventListener("pointerdown", () => $(".echo")?.remove());

let shownAt;

function keepHeroInSight() {
  const [map, pawn] = [$(".map"), $(".map .large .pawn.mine")];
  if (!pawn || pawn.getAttribute("transform") === shownAt) return;
  shownAt = pawn.getAttribute("transform");
  const { e: x, f: y } = pawn.transform.baseVal[0].matrix;
  map.scrollTo(x + SQUARE - map.clientWidth / 2, y + SQUARE - map.clientHeight / 2);
}

document.addEventListener("drawn", keepHeroInSight);

const statsOf = (form) => $$(".amount input", form);

function countPoints(form) {
  const left = statsOf(form).reduce((sum, input) => sum - input.value, statsOf(form)[0].max);
  $(".points-left", form).value = left ? `${Math.abs(left)} ${left > 0 ? "left" : "too many"}` : "";
}

on("input", ".making", countPoints);
on("click", "[data-calling]", ({ form, dataset }) => {
  JSON.parse(dataset.calling).forEach((points, n) => (statsOf(form)[n].value = points));
  countPoints(form);
});

function beatLine(beat) {
  const [, flips, text] = beat.match(/^([01]*)\|(.*)$/s);
  const coins = [...flips].map((coin) => make("b", { className: `coin-${coin}` }, coin));
  return make("li", {}, make("span", { className: "coins" }, ...coins), text);
}

async function showFlips(fold) {
  const after = fold.closest("[data-n]").dataset.n - 1;
  const answer = await ask(`${root}api/tables/${table}/journal?after=${after}`, { headers: { "X-Seat": seat } });
  const { entries } = await answer.json();
  const list = make("ol", { tabIndex: 0, ariaLabel: "Every flip" }, ...entries[0].facts.beats.map(beatLine));
  fold.replaceChildren(fold.firstElementChild, list);
}

on("click", ".flips:not([open], :has(ol)) > summary", ({ parentElement }) => {
  showFlips(parentElement).catch(toast);
});
