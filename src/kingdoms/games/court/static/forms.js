// Forms that follow what has been picked in them. The table checks every move again.
import { $, $$, on } from "../../js/dom.js";

function pickedIn(form, name) {
  const input = $(`[data-name="${name}"] :checked`, form);
  return input && JSON.parse(input.value);
}

function show(element, shown) {
  element.hidden = !shown;
  if (shown) return;
  for (const input of $$(":checked", element)) {
    input.checked = false;
    const nothing = $('[value="null"]', input.closest("[data-name]"));
    if (nothing) nothing.checked = true;
  }
}

// Offer only what the picked person has or can pay for, and nobody on both sides of a deal.
function narrow(form) {
  for (const field of $$("[data-besides]", form)) {
    const other = pickedIn(form, field.dataset.besides);
    for (const input of $$("input", field)) show(input.parentNode, JSON.parse(input.value) !== other);
  }
  const { whose } = form.dataset;
  const isChosen = $(`[data-name="${whose}"]`, form);
  for (const thing of $$("[data-of]", form)) {
    const owners = thing.dataset.of.split(" ").filter(Boolean);
    show(thing, isChosen ? owners.includes(pickedIn(form, whose)) : owners.length);
  }
}

on("opened", "form", narrow);
on("restored", "#sheet form", narrow);
on("change", "#sheet form", narrow);

on("input", "form.honours", (form) => {
  const { amount, sign } = form.elements;
  $(".primary", form).dataset.fields = JSON.stringify({ amount: amount.value * sign.value });
});

on("input", "form.several", (form) => {
  const pips = $$(":checked", form).map(({ dataset }) => Number(dataset.pips));
  const total = pips.reduce((sum, each) => sum + each, Number(form.dataset.modifier));
  $("output", form).value = pips.length ? `Together: ${total}` : "";
});
