// The key that some servers ask for before they make or import a table.
import { $ } from "./dom.js";
import { clearRefusal, explain, showRefusal } from "./forms.js";
import { ask } from "./server.js";

const box = $("#key");

export async function postWithKey(url, body) {
  const headers = { "Content-Type": "application/json" };
  if (box) {
    clearRefusal(box);
    // A key is ASCII, and fetch would throw on a header that is not.
    headers.Authorization = `Bearer ${$("input", box).value.replace(/[^ -~]/g, "?")}`;
  }
  return (await ask(url, { method: "POST", headers, body })).json();
}

export function showRefusalOrAskForKey(form, refusal) {
  if (!box || refusal.code !== "bad_token") return showRefusal(form, refusal);
  box.append(explain(refusal));
  $("input", box).focus();
}
