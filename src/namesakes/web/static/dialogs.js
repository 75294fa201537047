// Dialogs that complete an action: whom to move a page to, a label, or a last check.
import { keysAreOn } from "./keys.js";
import { all } from "./screen.js";

// Resolves to the dialog's form data, or to null if it is cancelled.
export function ask(opener) {
  const dialog = document.getElementById(opener.dataset.dialog);
  const form = dialog.querySelector("form");
  form.reset();
  narrow(dialog, "");
  all("[data-subject]", dialog).forEach((subject) => (subject.textContent = subjectOf(opener)));
  all("#use-keys", dialog).forEach((box) => (box.checked = keysAreOn()));
  if (opener.dataset.owners) {
    const owners = opener.dataset.owners.split(" ");
    all("[type=checkbox]", dialog).forEach((box) => (box.checked = owners.includes(box.value)));
  }
  dialog.showModal();
  dialog.querySelector("[name=label]")?.select();
  if (opener.dataset.delete) dialog.querySelector("[data-close]").focus();
  return new Promise((resolve) => {
    form.onsubmit = () => resolve(new FormData(form));
    dialog.onclose = () => dialog.open || resolve(null);
  });
}

function subjectOf(opener) {
  const title = opener.closest("[data-row]")?.querySelector(".page-title bdi");
  return opener.dataset.delete ?? (title ?? document.querySelector("main :is(h1, h3) bdi")).textContent;
}

function narrow(dialog, query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const choices = all(".choices label", dialog);
  const exact = choices.find((choice) => choice.control.value === words.join(" "));
  for (const choice of choices) {
    const text = choice.querySelector("bdi").textContent.toLowerCase();
    choice.hidden = exact ? choice !== exact : !words.every((word) => text.includes(word));
  }
}

addEventListener("input", ({ target }) => {
  if (target.matches("[data-narrow]")) narrow(target.closest("dialog"), target.value);
});

// Enter takes the one person who is left. If several are, it goes to the list.
addEventListener("keydown", (event) => {
  const box = event.target;
  if (!box.matches("[data-narrow]")) return;
  const left = all(".choices label:not([hidden]) input", box.form);
  if (event.key !== "ArrowDown" && !(event.key === "Enter" && box.value)) return;
  event.preventDefault();
  if (event.key === "ArrowDown" || left.length !== 1) return left[0]?.focus();
  left[0].click();
  if (left[0].type === "radio") box.form.requestSubmit();
  else narrow(box.form, (box.value = ""));
});

addEventListener("click", ({ target }) => target.closest("[data-close]")?.closest("dialog").close());
