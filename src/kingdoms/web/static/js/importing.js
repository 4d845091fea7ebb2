// Importing a table on the front page, and handing out its new links.
import { $, on } from "./dom.js";
import "./copying.js";
import { clearRefusal, showRefusal } from "./forms.js";
import { ask, root } from "./server.js";

function arrival({ name, url }) {
  const item = $("#imported template").content.cloneNode(true);
  $("strong", item).textContent = name;
  Object.assign($("input", item), { value: url, ariaLabel: `${name}’s seat link` });
  Object.assign($("a", item), { href: new URL(url).pathname, target: "_blank", ariaLabel: `This is me: ${name}` });
  return item;
}

on("submit", "#import", async (form, event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  clearRefusal(form);
  try {
    const upload = { method: "POST", headers: { "Content-Type": "application/json" }, body: form.elements.file.files[0] };
    const { seats } = await (await ask(`${root}api/tables/import`, upload)).json();
    $("#imported ul").replaceChildren(...seats.map(arrival));
    form.hidden = true;
    $("#imported").hidden = false;
    $("#imported").focus();
  } catch ({ message }) {
    showRefusal(form, { message });
  }
  form.ariaBusy = null;
});
