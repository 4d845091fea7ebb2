// A Game Master's table: saving preparation, reaching for it in a form, and keeping its moments in sight.
import { toast } from "./dialogs.js";
import { $, $$, make, on, parse } from "./dom.js";
import { fill, read } from "./forms.js";
import { get, page } from "./server.js";
import "./text_files.js";

async function save() {
  const { evening, title } = $("[data-evening]", parse(await get(`${page}/moves/load_evening`))).dataset;
  const href = URL.createObjectURL(new Blob([evening], { type: "text/markdown;charset=utf-8" }));
  make("a", { href, download: `${title}.md` }).click();
  URL.revokeObjectURL(href);
}

on("click", "[data-saves-evening]", () => save().catch(toast));

on("click", "[data-fills]", ({ form, dataset }) => {
  const values = JSON.parse(dataset.fills);
  fill(form, values);
  for (const name of Object.keys(values)) {
    const field = $(`[data-name="${name}"]`, form);
    // It was picked here, so its other choices stay on offer.
    field.removeAttribute("data-given");
    for (const input of $$("input, textarea", field)) input.dispatchEvent(new Event("input", { bubbles: true }));
  }
});

// A form that was not opened from its subject starts from what that says, or it would blank it.
function startFromSubject(form) {
  const { subject, move } = form.dataset;
  for (const opener of $$(`#board [data-opens="${move}"][data-fields]`)) {
    const { [subject]: id, ...written } = JSON.parse(opener.dataset.fields);
    if (id === read(form)[subject]) fill(form, written);
  }
}
on("opened", "form[data-subject]:not(:has([data-given]))", startFromSubject);
on("change", "form[data-subject] input", ({ form, name }) => name === form.dataset.subject && startFromSubject(form));

// A page's form is for changing what it was opened with.
on("opened", "form.preparing", (form) => $$("[data-given]", form).forEach((field) => field.removeAttribute("data-given")));

// The tab for the table leads back from one's own sheet to where one was.
let leftAt = null;
on("click", "[data-to-own-sheet]", () => {
  const back = leftAt;
  $("[data-tab=board]").click();
  leftAt = back ?? scrollY;
  $("[data-own-sheet]").focus({ preventScroll: true });
  $("[data-own-sheet]").scrollIntoView();
});
on("click", "[data-tab]", ({ dataset }) => {
  const back = leftAt;
  leftAt = null;
  // After the tab has put the page where it last stood.
  if (dataset.tab === "board" && back !== null) requestAnimationFrame(() => leftAt === null && scrollTo(0, back));
});

// A scene, a handout or the end may arrive while its reader is further down. It must not interrupt their typing.
const latest = () => $$("[data-moment], .scene, .handouts .handout:first-child").map((each) => [each.dataset.key, each]);
let seen = new Map(latest());
document.addEventListener("drawn", () => {
  const [, fresh] = latest().find(([key]) => !seen.has(key)) ?? [];
  seen = new Map(latest());
  if (!fresh) return;
  leftAt = null;
  for (const older of $$(".handouts .handout")) older.open &&= older === fresh;
  if (document.activeElement.matches("input, textarea, select")) return;
  fresh.scrollIntoView({ block: "moment" in fresh.dataset ? "start" : "nearest" });
});
