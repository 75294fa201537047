// Calls to the API, and the note at the foot of the screen that says how they went.

export async function call(method, path, body) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(path, {
    method,
    headers: isJson ? { "Content-Type": "application/json" } : {},
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => {
    throw new Error("the app does not answer: is “namesakes serve” still running?");
  });
  const reply = await response.json().catch(() => ({ detail: `the app failed (${response.status}); see its terminal` }));
  if (!response.ok) throw Object.assign(new Error(reply.detail), { chain: reply.chain });
  return reply;
}

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

const toast = document.querySelector("#toast > div");
let fading;

export function tell(text, { warning = false, undo = null, details = [] } = {}) {
  const items = details.map((detail) => Object.assign(document.createElement("li"), { textContent: detail }));
  const button = toast.querySelector("[data-undo-last]");
  toast.querySelector("p").textContent = sentence(text);
  toast.querySelector("ul").replaceChildren(...items);
  toast.classList.toggle("warn", warning);
  button.hidden = undo === null;
  button.dataset.undo = undo ?? "";
  toast.hidden = false;
  clearTimeout(fading);
  if (!warning) fading = setTimeout(dismiss, 8000);
}

export function tellFailure(error) {
  if (!error.chain) return tell(error.message, { warning: true });
  const details = error.chain.map((link) => `#${link.number} ${link.text}`);
  tell("Not saved, as it contradicts what you decided before. Undo one of these under History first.", { warning: true, details });
}

export function dismiss() {
  toast.hidden = true;
}
