// Importing a table on the front page, and handing out its new links.
import { $, on, whileBusy } from "./dom.js";
import "./copying.js";
import { clearRefusal } from "./forms.js";
import { postWithKey, showRefusalOrAskForKey } from "./key.js";
import { root } from "./server.js";

function arrival({ name, url }) {
  const item = $("#imported template").content.cloneNode(true);
  $("strong", item).textContent = name;
  Object.assign($("input", item), { value: url, ariaLabel: `${name}’s seat link` });
  Object.assign($("a", item), { href: new URL(url).pathname, target: "_blank", ariaLabel: `This is me: ${name}` });
  return item;
}

async function send(form) {
  clearRefusal(form);
  try {
    const { seats } = await postWithKey(`${root}api/tables/import`, form.elements.file.files[0]);
    $("#imported ul").replaceChildren(...seats.map(arrival));
    form.hidden = true;
    $("#imported").hidden = false;
    $("#imported").focus();
  } catch ({ code, message }) {
    showRefusalOrAskForKey(form, { code, message });
  }
}

on("submit", "#import", (form, event) => {
  event.preventDefault();
  whileBusy(form, () => send(form));
});
