// The note at the foot of the screen that says how a change went.
import { shownCase } from "./server.js";

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

const toast = document.querySelector("#toast > div");
let fading;

const element = (tag, ...children) => {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
};

export const items = (details) => details.map((detail) => element("li", detail));

export const decisionLinks = (chain) =>
  chain.map(({ number, text }) => Object.assign(element("a", `#${number} ${text}`), { href: `${shownCase().home}/history#decision-${number}` }));

// `undo` and `redo` are the handles of steps, and `note` is a decision.
export function tell(text, { warning = false, details = [], undo, redo, note } = {}) {
  toast.querySelector("p").textContent = sentence(text);
  toast.querySelector("ul").replaceChildren(...items(details));
  toast.classList.toggle("warn", warning);
  for (const [name, value] of Object.entries({ undo, redo, note: note?.number })) {
    const button = toast.querySelector(`[data-${name}]`);
    button.hidden = !value;
    button.dataset[name] = JSON.stringify(value ?? null);
  }
  Object.assign(toast.querySelector("[data-note]").dataset, { about: note?.text ?? "", text: note?.note ?? "" });
  toast.hidden = false;
  clearTimeout(fading);
  if (!warning) fading = setTimeout(dismiss, 8000);
}

// A refusal as a sentence, and links to the decisions in its way.
export function refusal({ message, conflict, chain = [] }) {
  const said = {
    stale: `Not saved: ${message}. This is how it stands now, so check it and try again`,
    contradiction: "Not saved, as it contradicts what you decided before. Undo one of these first",
    dependency: `Not saved: ${message.split(": #")[0]}`,
  };
  return [sentence(said[conflict] ?? message), decisionLinks(chain)];
}

export function tellFailure(error) {
  const [text, details] = refusal(error);
  tell(text, { warning: true, details });
}

export function dismiss() {
  toast.hidden = true;
}

addEventListener("click", ({ target }) => target.closest("[data-dismiss]") && dismiss());
