// A war that the player's own move begins is brought into sight.
import { $ } from "../../js/dom.js";
import { turnTo } from "./book.js";

const war = () => $(".theatre")?.dataset.key;
let before;

document.addEventListener("click", () => (before = war()), true);
document.addEventListener("moved", () => {
  if (war() === before || !war()) return;
  before = war();
  turnTo("war");
});
