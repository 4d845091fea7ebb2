// Forms that follow what has been picked in them. The table checks every move again.
import { $, $$, on } from "../../js/dom.js";
import { fill } from "../../js/forms.js";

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

// Opened from the list of moves, a description starts from what is written, or it would blank that.
function startFromSheet(form) {
  for (const opener of $$('#board [data-opens="describe_npc"][data-fields]')) {
    const { character, ...written } = JSON.parse(opener.dataset.fields);
    if (character === pickedIn(form, "character")) fill(form, written);
  }
}

on("opened", 'form[data-move="describe_npc"]:not(:has([data-given]))', startFromSheet);
on("change", 'form[data-move="describe_npc"] [name="character"]', ({ form }) => startFromSheet(form));

on("input", "form.honours", (form) => {
  const { amount, sign } = form.elements;
  $(".primary", form).dataset.fields = JSON.stringify({ amount: amount.value * sign.value });
});

on("input", "form.several", (form) => {
  const pips = $$(":checked", form).map(({ dataset }) => Number(dataset.pips));
  const total = pips.reduce((sum, each) => sum + each, Number(form.dataset.modifier));
  $("output", form).value = pips.length ? `Together: ${total}` : "";
});
