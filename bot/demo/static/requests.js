// Tells the server what the visitor did, and shows why if it is refused.

import { byId } from "./dom.js";

export const GONE = "The demo is not running. Start it again with warbot demo.";
const OUTDATED = 409;

export function showError(text) {
  byId("error").textContent = text;
  byId("error").hidden = !text;
}

/** Gives the answer, or null if there is none. */
export async function ask(action, body) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`/do/${action}`, { method: "POST", headers, body: JSON.stringify(body) });
    if (response.ok) return await response.json();
    // The second half of a double click often finds its button gone, which is no mistake.
    if (response.status !== OUTDATED) showError(await response.text());
  } catch {
    showError(GONE);
  }
  return null;
}
