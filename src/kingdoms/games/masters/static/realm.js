// Placing land and buildings: choose what, tap where on the map, and confirm.
import { toast } from "../../js/dialogs.js";
import { $, on } from "../../js/dom.js";
import { openMove } from "../../js/opening.js";
import { showMap, turnTo } from "./book.js";

let asker;

function stopPlacing() {
  delete $(".masters").dataset.placing;
}

function confirmPlace(what, where) {
  stopPlacing();
  const opened = what === "claim" ? openMove("claim_land", where) : openMove("build", { purpose: what, ...where });
  opened.catch(toast);
}

on("click", "[data-places]", (button) => {
  const { places, called } = button.dataset;
  const first = $(places === "claim" ? ".map .claim" : ".map .plot");
  // In a cave, a battle or another land, the form says what can be done.
  if (!first || $(".scene, .lit")) return confirmPlace(places, {});
  asker = button;
  $(".masters").dataset.placing = places;
  $(".placing span").textContent = called ? `Tap a lit square for: ${called}.` : "Tap the middle of the four squares you want.";
  showMap();
  first.focus({ preventScroll: !$(".large") });
});

on("click", ".map [data-at]", ({ dataset }) => confirmPlace($(".masters").dataset.placing, { at: dataset.at }));

function giveUp() {
  stopPlacing();
  if (asker.closest(".at-book")) turnTo();
  asker.focus();
}

on("click", ".placing button", giveUp);
document.addEventListener("keydown", ({ key }) => key === "Escape" && $("[data-placing]") && giveUp());
document.addEventListener("moved", stopPlacing);
