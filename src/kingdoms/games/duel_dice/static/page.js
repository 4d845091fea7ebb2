// Tokens that fly, dice that stay in sight, and the Storyguide's count of Advantages.
import { $, $$, on } from "../../js/dom.js";

const FLIGHT = { duration: 900, easing: "cubic-bezier(.5, 0, .2, 1)" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const isInPool = (token) => Boolean(token.closest(".pool"));
const whereTokensLie = () => new Map($$(".seal[id]").map((token) => [token.id, isInPool(token)]));

function fly(token, origin) {
  const [from, to] = [origin, token].map((element) => element.getBoundingClientRect());
  const translate = `${from.x - to.x}px ${from.y - to.y}px`;
  token.animate({ translate: [translate, "0 0"], scale: [1, 2, 1], rotate: ["-1turn", "0turn"] }, FLIGHT);
}

let lay = whereTokensLie();

document.addEventListener("drawn", () => {
  const before = lay;
  lay = whereTokensLie();
  for (const [id, inPool] of lay) {
    if (stillness.matches || !before.has(id) || before.get(id) === inPool) continue;
    fly($(`#${id}`), inPool ? $(`#${id.replace("token", "socket")}`) : $(".pool"));
  }
});

// On a phone, the dice can land above the place where the player tapped to throw them.
let tappedChallenge = false;
on("click", "body", (_, { target }) => (tappedChallenge = Boolean(target.closest(".challenge, #sheet"))));
document.addEventListener("moved", () => tappedChallenge && $(".landed")?.scrollIntoView({ block: "nearest" }));

function suggestTarget(form) {
  const output = $("[data-suggestions]", form);
  const net = form.elements.advantages.valueAsNumber - form.elements.against.valueAsNumber;
  if (output) output.value = JSON.parse(output.dataset.suggestions)[net] ?? "…";
}

on("click", "[data-steps]", (button) => {
  $("input", button.parentElement).stepUp(Number(button.dataset.steps));
  suggestTarget(button.form);
});
on("input", ".stepper input", ({ form }) => suggestTarget(form));
