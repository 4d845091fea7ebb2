// Sending and fetching whole files. A refusal is thrown, with the server's own words.
import { Refusal } from "./server.js";

export async function ask(url, options) {
  const response = await fetch(url, options).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw new Refusal(answer?.error ?? { message: "The table cannot be reached. Try again in a moment." });
}
