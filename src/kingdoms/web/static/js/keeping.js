// Taking the story away: the chronicle, the export, and deleting the table.
import { show, toast } from "./dialogs.js";
import { $, $$, make, on, parse, whileBusy } from "./dom.js";
import { clearRefusal, showRefusal } from "./forms.js";
import { morph } from "./morph.js";
import { forgetTable } from "./live.js";
import { openMove } from "./opening.js";
import { ask, get, page, root, seat, table } from "./server.js";

const dialog = $("#keep");
const content = $(".content", dialog);
const headers = { "X-Seat": seat };
const zone = new URLSearchParams({ zone: Intl.DateTimeFormat().resolvedOptions().timeZone });

function pointLinks() {
  const secrets = Boolean($("#with-secrets")?.checked);
  for (const link of $$("[data-chronicle]")) link.search = link.search.replace(/secrets=\w+/, `secrets=${secrets}`);
}

async function draw() {
  morph(content, parse(await get(`${page}/keep?${zone}`)));
  pointLinks();
}

async function redraw() {
  const before = $("[data-awaits]")?.dataset.awaits;
  await draw();
  if ($("[data-awaits]")?.dataset.awaits !== before) clearRefusal(content);
}

on("click", "[data-keeps]", () => draw().then(() => show("keep"), toast));
on("change", "#with-secrets", pointLinks);

// The chronicle has none of the table's forms, so it is mended by a link to a move's form.
if (location.hash.startsWith("#move=")) {
  const { type, ...given } = JSON.parse(decodeURIComponent(location.hash.slice("#move=".length)));
  history.replaceState(null, "", location.pathname);
  openMove(encodeURIComponent(type), given).catch(toast);
}

// The others' answers arrive while the host is looking.
document.addEventListener("drawn", () => dialog.open && redraw().catch(() => {}));

async function exportTable() {
  const response = await ask(`${root}api/tables/${table}/export`, { method: "POST", headers });
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

on("click", "[data-exports]", (button) => {
  const section = button.closest("section");
  clearRefusal(section);
  whileBusy(button, () => exportTable().catch((refusal) => showRefusal(section, refusal)));
});

on("submit", "[data-deletes]", (form, event) => {
  event.preventDefault();
  clearRefusal(form);
  ask(`${root}api/tables/${table}?confirm=${table}`, { method: "DELETE", headers }).then(
    () => forgetTable().then(() => location.replace(page)),
    (refusal) => showRefusal(form, refusal),
  );
});
