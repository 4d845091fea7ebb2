import "./settings.js";

// On a phone the cards lie below the fold. After a player's own move, bring on what they need next.
document.addEventListener("moved", () => {
  // A setting's questions are answered one after another, down the page.
  if (document.activeElement.closest(".asked")) return;
  const box = document.querySelector(".crisis .box.next, .time .box.next");
  const next = box ?? document.querySelector(".stage h2");
  const { top, bottom } = next?.getBoundingClientRect() ?? {};
  const hidden = top < document.querySelector(".top").offsetHeight || bottom > innerHeight - 48;
  if (hidden && box) box.scrollIntoView({ block: "end" });
  else if (hidden) scrollTo(0, 0);
});
