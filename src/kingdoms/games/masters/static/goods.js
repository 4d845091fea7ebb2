// Putting goods on one side of a trade, a wager or a treaty, by tapping their pictures.
import { $, $$, on } from "../../js/dom.js";

function sumUp(lot) {
  const chosen = $$(".good", lot).filter((good) => $("input", good).value > 0);
  const named = chosen.map((good) => `${$("b", good).textContent} × ${$("input", good).value}`);
  $("output", lot).value = named.join(", ");
}

on("click", "[data-adds]", (button) => {
  const good = button.closest(".good");
  const input = $("input", good);
  const count = Math.min(Number(input.value) + Number(button.dataset.adds), input.max || Infinity);
  input.value = count > 0 ? count : "";
  $("[data-adds]", good).focus();
  sumUp(good.closest(".lot"));
});

on("input", ".lot", sumUp);

on("click", "[data-shelf]", (chip) => {
  const lot = chip.closest(".lot");
  const opens = chip.ariaExpanded !== "true";
  $$("[data-shelf]", lot).forEach((each, n) => {
    each.ariaExpanded = String(opens && each === chip);
    $$(".shelf", lot)[n].hidden = each.ariaExpanded !== "true";
  });
});
