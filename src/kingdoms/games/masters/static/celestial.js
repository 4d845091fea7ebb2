// The road's short cuts: turning to a leaf of the book, and filling a form from a picture.
import { $, $$, on } from "../../js/dom.js";

on("click", "[data-leaf]", ({ dataset }) => {
  const leaf = $(dataset.leaf ? `.leaves [value=${dataset.leaf}]` : "[name=leaf]:checked");
  leaf.checked = true;
  leaf.focus({ preventScroll: true });
  leaf.closest(".at-book").scrollIntoView();
});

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
  if (!ended && $(".nirvana")) scrollTo(0, 0);
  ended = Boolean($(".nirvana"));
});
