// The live connection: it redraws regions, and finds its own way back when it is lost.
import { $, focusIfIdle, make, parse } from "./dom.js";
import { forgetDrafts } from "./draft_store.js";
import { restoreDrafts } from "./drafts.js";
import { morph } from "./morph.js";
import { ask, get, page, root, table } from "./server.js";
import { addEntries, lastEntry } from "./story.js";

const PING_MS = 10_000;
const RETRY_MS = [250, 500, 1000, 2000, 4000];
const FORBIDDEN = 4403;
const NOT_FOUND = 4404;
const REFUSED = [4401, FORBIDDEN, NOT_FOUND];

let socket;
let failures = 0;
let retry;
let answered = true;
let followed = false;
let version = 0;
// The regions that came with the page, until any is redrawn.
let { has } = document.body.dataset;

function say(state, ...message) {
  document.body.dataset.connection = state;
  $("#connection").hidden = !message.length;
  $("#connection").replaceChildren(...message);
}

export const send = (word) => socket?.readyState === WebSocket.OPEN && socket.send(word);

function draw(news) {
  const [focused, lobby] = [document.activeElement, $(".lobby")];
  has = "";
  for (const [name, html] of Object.entries(news.regions)) {
    const region = $(`[data-region="${name}"]`);
    if (region) morph(region, parse(html));
  }
  if (lobby && !lobby.isConnected) scrollTo(0, 0);
  addEntries(news.story);
  restoreDrafts(focused);
  // Another player's move can take a control away from under the keyboard.
  if (!focused.isConnected) focusIfIdle($("#prompt"));
  document.body.dataset.version = version = news.version;
  document.dispatchEvent(new CustomEvent("drawn"));
}

// Resolves to whether the page has come to show this version of the view in time.
export function drawn(wanted, ms = 1000) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(ms);
    const check = () => version >= wanted && resolve(true);
    signal.onabort = () => resolve(false);
    document.addEventListener("drawn", check, { signal });
    check();
  });
}

function drop() {
  clearTimeout(retry);
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

// The page's own address says why, and takes away a cookie that is of no more use.
async function explain() {
  const refusal = await get(page).then(connect, (refused) => refused);
  if (!refusal || socket) return;
  say("closed", `${refusal.message} `, make("a", { href: root }, "Front page"));
  if (refusal.field === "link") $("#connection").append(" · ", make("a", { href: page }, "Ask for my seat"));
}

export function forgetTable() {
  forgetDrafts(`${root}tables/${table}/`);
  return ask(`${root}tables/${table}/forget`, { method: "POST" }).catch(() => {});
}

function lost({ code } = {}) {
  drop();
  // A table that is only not found may be in another database, and may come back.
  if (code === NOT_FOUND && followed) forgetTable();
  if (REFUSED.includes(code)) {
    say("closed", "This link no longer opens the table.");
    if (code !== FORBIDDEN) explain();
    return;
  }
  say("offline", "Offline. Reconnecting… What you type is kept.");
  retry = setTimeout(connect, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
}

export function connect() {
  drop();
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  // By the build and the last entry's time, the server tells a page that has outlived an upgrade or a restore.
  const [{ build }, time] = [document.body.dataset, $("#entries").lastElementChild?.dataset.time];
  const asked = new URLSearchParams({ presence: 1, after: lastEntry(), time, build, has });
  socket = new WebSocket(`${scheme}://${location.host}${page}/live?${asked}`);
  [answered, followed] = [true, false];
  socket.onclose = lost;
  socket.onmessage = ({ data }) => {
    followed = true;
    [answered, failures] = [true, 0];
    if (data === "pong") return;
    const news = JSON.parse(data);
    if ("here" in news) return document.dispatchEvent(new CustomEvent("company", { detail: news }));
    draw(news);
    if (document.body.dataset.connection !== "live") say("live");
  };
}

// A connection can die without closing, as when a phone sleeps.
setInterval(() => {
  if (!socket) return;
  if (!answered) return lost();
  answered = false;
  send("ping");
}, PING_MS);

const wake = () => !document.hidden && document.body.dataset.connection !== "closed" && connect();
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
