// The line that messages and commands are typed on. The server reads it and says what could come next.

import { byId, patch } from "./dom.js";
import { ask, showError } from "./requests.js";

const NOTHING = { hint: "", suggestions: [], ready: true };
const line = byId("line");
let advice = NOTHING, picked = -1, asking = Promise.resolve(), last = "";

function show(next, pick = next.ready ? -1 : 0) {
  [advice, picked] = [next, pick];
  const open = Boolean(advice.hint || advice.suggestions.length);
  byId("advice").hidden = !open;
  byId("hint").textContent = advice.hint;
  patch(
    byId("suggestions"),
    advice.suggestions.map((each, n) => [
      "div",
      { id: `s${n}`, role: "option", "aria-selected": `${n === picked}`, "data-fill": each.line },
      ["b", {}, each.label],
      ["span", {}, each.detail],
    ]),
  );
  line.ariaExpanded = open;
  line.setAttribute("aria-activedescendant", advice.suggestions[picked] ? `s${picked}` : "");
  byId(`s${picked}`)?.scrollIntoView({ block: "nearest" });
}

function suggest() {
  const typed = line.value;
  showError("");
  if (!typed.startsWith("/")) return show(NOTHING);
  asking = ask("suggest", { channel: line.dataset.place, line: typed }).then((answer) => {
    if (line.value === typed) show(answer ?? NOTHING);
  });
}

export function fill(text) {
  line.value = text;
  line.focus();
  suggest();
}

/** Enter takes the highlighted suggestion if there is one, and otherwise sends. */
async function submit() {
  // A fast typist's Enter arrives before the advice on what they typed.
  await asking;
  const typed = line.value, suggestion = advice.suggestions[picked];
  if (suggestion && suggestion.line !== typed) return fill(suggestion.line);
  if (!typed.trim()) return;
  last = typed;
  line.value = "";
  show(NOTHING);
  showError("");
  if (await ask("send", { channel: line.dataset.place, line: typed })) line.dispatchEvent(new Event("sent"));
  else line.value ||= typed;
}

line.addEventListener("input", suggest);
line.addEventListener("blur", () => show(NOTHING));
line.addEventListener("keydown", (event) => {
  const count = advice.suggestions.length;
  if (event.key === "ArrowUp" && !line.value) fill(last);
  else if (event.key === "ArrowUp" && count) show(advice, (picked < 1 ? count : picked) - 1);
  else if (event.key === "ArrowDown" && count) show(advice, (picked + 1) % count);
  else if (event.key === "Tab" && count && !event.shiftKey) {
    asking.then(() => fill(advice.suggestions[Math.max(picked, 0)]?.line ?? line.value));
  } else if (event.key === "Escape") show(NOTHING);
  else return;
  event.preventDefault();
});
byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
// A tap on a suggestion or on Send must not take the focus, which would close the list under it.
byId("composer").addEventListener("mousedown", (event) => event.target === line || event.preventDefault());
