// Tokens that fly, dice that stay in sight, and the Storyguide's count of Advantages.
import { $, $$, focusIfIdle, on } from "../../js/dom.js";
import "../../js/evenings.js";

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

// On a phone, what a tap on the felt brings can land above the place that was tapped.
let tappedFelt = false;
on("click", "body", (_, { target }) => {
  if (!target.closest("#sheet")) tappedFelt = Boolean(target.closest(".felt"));
});
document.addEventListener("moved", () => {
  if (!tappedFelt) return;
  // The button that was pressed has gone, and the next one is here.
  focusIfIdle($(".challenge"));
  $(".challenge:has(.landed)")?.scrollIntoView({ block: "nearest" });
  ($(".landed") ?? $(".faces") ?? $(".stage:not(:has(button.card))"))?.scrollIntoView({ block: "nearest" });
});

// A challenge can come while its player is reading further down. It must not interrupt their typing.
const ownChallenge = () => $(".challenge.framed:has(button.card, .faces)");
let faced = ownChallenge()?.dataset.key;
document.addEventListener("drawn", () => {
  const challenge = ownChallenge();
  if (!challenge || challenge.dataset.key === faced) return;
  faced = challenge.dataset.key;
  if (document.activeElement.matches("input, textarea, select") || $("dialog[open]")) return;
  challenge.focus({ preventScroll: true });
  challenge.scrollIntoView({ block: "nearest" });
});

// Arrow keys pass over faces on their way, so only a tap sends the throw.
on("click", ".faces input", ({ form }, { detail }) => {
  if (detail && form.matches(":valid")) form.requestSubmit();
});

function suggestTarget(form) {
  const output = $("[data-suggestions]", form);
  const net = form.elements.advantages.valueAsNumber - form.elements.against.valueAsNumber;
  if (output) output.value = JSON.parse(output.dataset.suggestions)[net] ?? "…";
}

on("click", "[data-steps]", (button) => {
  $("input", button.parentElement).stepUp(Number(button.dataset.steps));
  suggestTarget(button.form);
});
on("opened", "form:has(.stepper [name=against])", suggestTarget);
on("input", ".stepper input", ({ form }) => suggestTarget(form));
