// Saying that it is your move: in the tab's title, and if asked, with a sound or a notification.
import { $, on } from "./dom.js";
import { keep, recall } from "./kept.js";
import { page } from "./server.js";

const isMine = () => Boolean($(".prompt.mine"));
let wasMine = isMine();
let audio;

function chime() {
  audio ??= new AudioContext();
  for (const [pitch, delay] of [[660, 0], [880, 0.14]]) {
    const at = audio.currentTime + delay;
    const [tone, volume] = [new OscillatorNode(audio, { frequency: pitch }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.5);
  }
}

function notify() {
  try {
    const title = `Your move in ${$("h1").textContent}`;
    new Notification(title, { body: $(".prompt p").textContent, tag: page }).onclick = () => focus();
  } catch {
    // Phones allow notifications only from a service worker.
  }
}

function announce() {
  const mine = isMine();
  document.title = `${mine ? "● Your move · " : ""}${$("h1").textContent}`;
  if (mine && !wasMine) {
    if (recall("sound")) chime();
    if (recall("notify") && !document.hasFocus()) notify();
  }
  wasMine = mine;
}

on("change", "#sound", ({ checked }) => {
  keep("sound", checked && "on");
  if (checked) chime();
});

on("change", "#notify", async (box) => {
  box.checked &&= (await Notification.requestPermission()) === "granted";
  keep("notify", box.checked && "on");
});

if ($("#sound")) {
  $("#sound").checked = Boolean(recall("sound"));
  $("#notify").checked = Boolean(recall("notify"));
  // Browsers offer them only over HTTPS and on localhost.
  $("#notify").closest("label").hidden = !(isSecureContext && "Notification" in window);
}
document.addEventListener("drawn", announce);
announce();
