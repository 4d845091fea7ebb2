// Filling a form from a picture, and bringing the ending into sight.
import { $, $$, on } from "../../js/dom.js";
import { showMap } from "./book.js";

on("click", "[data-fills]", ({ form, dataset }) => {
  for (const [name, value] of Object.entries(JSON.parse(dataset.fills))) {
    for (const input of $$(`[data-name=${name}] input`, form)) {
      if (input.type === "text") input.value = value;
      else if (input.value === JSON.stringify(value)) input.checked = true;
    }
  }
});

// The last click may be made far down the page.
let ended = Boolean($(".nirvana"));
document.addEventListener("drawn", () => {
  if (!ended && $(".nirvana")) showMap();
  ended = Boolean($(".nirvana"));
});
