// A form's picture: chosen, photographed, pasted or dropped. It is uploaded at once, and the move carries its id.
import { show, toast } from "./dialogs.js";
import { $, $$, make, on } from "./dom.js";
import { clearRefusal, explain } from "./forms.js";
import { openMove } from "./opening.js";
import { ask, root, seat, table } from "./server.js";

const FIELD = "[data-shape=picture]";
const uploads = new WeakMap();

// Only the inputs' values outlast a redrawing, so the preview is made from them each time.
function preview() {
  for (const field of $$(FIELD)) {
    const [id, image] = [$(".picture-id", field).value, $("img", field)];
    if (id && !image.src.includes(id)) image.src = `pictures/${id}?small=true`;
  }
}

function set(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

async function upload(field, file) {
  clearRefusal(field);
  field.ariaBusy = "true";
  try {
    const sent = { method: "POST", headers: { "X-Seat": seat }, body: file };
    const { picture } = await (await ask(`${root}api/tables/${table}/pictures`, sent)).json();
    set($(".picture-id", field), picture);
    preview();
    return true;
  } catch (refusal) {
    field.append(explain(refusal));
    return false;
  } finally {
    field.ariaBusy = null;
  }
}

// A picture may be pasted or dropped anywhere in a form that takes one, or on the story.
const fieldNear = (target) => target.closest(FIELD) ?? target.closest("form, #sheet")?.querySelector(FIELD);
const takesPictures = (target) => fieldNear(target) ?? target.closest("#story:has(#composer)");

async function take(target, file) {
  if (!fieldNear(target)) await openMove("narrate");
  const field = fieldNear(target) ?? $(`#sheet ${FIELD}`);
  uploads.set(field.closest("form"), upload(field, file));
}

on("change", `${FIELD} [type=file]`, (input) => {
  if (input.files[0]) take(input, input.files[0]);
  input.value = "";
});

on("paste", "*", (target, event) => {
  const { files, types } = event.clipboardData;
  // A word processor copies a picture of the words along with them.
  const isText = types.includes("text/plain") && types.includes("text/html");
  if (!files[0] || isText || !takesPictures(target)) return;
  event.preventDefault();
  take(target, files[0]).catch(toast);
});

// Left alone, a file that misses its form would take the place of the page.
on("dragover", "*", (target, event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = takesPictures(target) ? "copy" : "none";
});

on("drop", "*", (target, event) => {
  if (!event.dataTransfer.files[0] || !takesPictures(target)) return;
  event.preventDefault();
  take(target, event.dataTransfer.files[0]).catch(toast);
});

on("click", `${FIELD} [data-clears]`, (button) => {
  const field = button.closest(FIELD);
  for (const input of $$("[type=text]", field)) set(input, "");
  $("[type=file]", field).focus();
});

// A move that is sent early waits for its picture.
addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!$(`${FIELD}[aria-busy]`, form)) return;
  event.preventDefault();
  event.stopPropagation();
  if (await uploads.get(form)) form.requestSubmit(submitter);
}, true);

on("click", "a.picture", (link, event) => {
  if (event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const { alt } = $("img", link);
  const whole = make("a", { href: link.href, target: "_blank" }, make("img", { src: link.href, alt }));
  show("picture", whole, make("p", { className: "words" }, link.title));
});

for (const type of ["drawn", "opened", "restored", "DOMContentLoaded"]) document.addEventListener(type, preview);
