// The Copy button beside a link.
import { $, on } from "./dom.js";

on("click", "[data-copies]", async (button) => {
  const input = $("input", button.parentElement);
  input.select();
  // The clipboard API exists only on HTTPS and localhost.
  const modern = await navigator.clipboard?.writeText(input.value).then(() => true, () => false);
  button.textContent = modern || document.execCommand("copy") ? "Copied" : "Copy it by hand";
  setTimeout(() => (button.textContent = "Copy"), 2500);
});
