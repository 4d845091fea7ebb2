// Copying, showing and reissuing links.
import { show, toast } from "./dialogs.js";
import { $, make, on, parse } from "./dom.js";
import { connect } from "./live.js";
import { get, page, post, seat, table } from "./server.js";

on("click", "[data-copies]", async (button) => {
  const input = $("input", button.parentElement);
  input.select();
  // The clipboard API exists only on HTTPS and localhost.
  const modern = await navigator.clipboard?.writeText(input.value).then(() => true, () => false);
  button.textContent = modern || document.execCommand("copy") ? "Copied" : "Copy it by hand";
  setTimeout(() => (button.textContent = "Copy"), 2500);
});

on("click", "[data-fetches]", ({ dataset }) => {
  get(`${page}/${dataset.fetches}`).then((html) => show("sheet", parse(html)), toast);
});

async function reissue(link) {
  const { url } = await post(`/api/tables/${table}/links`, { link });
  if (link === seat) connect();
  const copy = make("button", { type: "button", className: "button" }, "Copy");
  copy.dataset.copies = "";
  const address = make("input", { type: "text", readOnly: true, value: url, ariaLabel: "The new link" });
  show("sheet", make("h2", {}, "The new link"), make("div", { className: "link" }, address, copy));
}

on("click", "[data-reissues]", ({ dataset }) => {
  const confirm = make("button", { type: "button", className: "button primary" }, "Make a new link");
  confirm.onclick = () => reissue(dataset.reissues).catch(toast);
  const warning = `This retires ${dataset.about} at once, and everyone is told.`;
  show("sheet", make("h2", {}, "Replace the link?"), make("p", {}, warning), confirm);
});
