// Dialogs that complete an action: whom to move a page to, a label, a note, or a last check.
import { isBusy } from "./change.js";
import { keysAreOn } from "./keys.js";
import { all } from "./screen.js";
import { items, refusal, tellFailure } from "./toast.js";

const TYPED = "input[name]:not([type])";
// What was typed into a dialog that went away with its screen. It is offered again once.
const drafts = new Map();

// Opens the dialog, and gives its answers to `act`. If that is refused, the dialog stays as it is.
export function ask({ dialog: id, subject, owners, text }, act) {
  const dialog = document.getElementById(id);
  const form = dialog.querySelector("form");
  form.reset();
  narrow(dialog, "");
  dialog.querySelector("[data-refusal]").hidden = true;
  all("[data-subject]", dialog).forEach((place) => (place.textContent = subject));
  all("#use-keys", dialog).forEach((box) => (box.checked = keysAreOn()));
  if (owners) all("[type=checkbox]", dialog).forEach((box) => (box.checked = owners.split(" ").includes(box.value)));
  if (text) form.elements.note.value = text;
  for (const [name, value] of drafts.get(id) ?? []) form.elements[name].value = value;
  drafts.delete(id);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!isBusy()) submit(dialog, act);
  };
  dialog.showModal();
  dialog.querySelector("[name=label], [name=name]")?.select();
  // Enter must not do harm before the question is read.
  if (dialog.querySelector(".danger, [data-chain]")) dialog.querySelector("[data-close]").focus();
}

// The dialog is closed meanwhile, which gives the focus back to the row that it is about.
async function submit(dialog, act) {
  const answers = new FormData(dialog.querySelector("form"));
  dialog.close();
  try {
    await act(answers);
  } catch (error) {
    if (dialog.isConnected) return reopen(dialog, error);
    drafts.set(dialog.id, all(TYPED, dialog).map(({ name, value }) => [name, value]));
    tellFailure(error);
  }
}

function reopen(dialog, error) {
  const [box, [text, details]] = [dialog.querySelector("[data-refusal]"), refusal(error)];
  box.querySelector("p").textContent = text;
  box.querySelector("ul").replaceChildren(...items(details));
  box.hidden = false;
  dialog.showModal();
}

// Nothing that is hidden may be saved: a ticked box stays in view, and a hidden choice is dropped.
function narrow(dialog, query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const choices = all(".choices label", dialog);
  const exact = choices.find((choice) => choice.control.value === words.join(" "));
  for (const choice of choices) {
    const [text, input] = [choice.querySelector("bdi").textContent.toLowerCase(), choice.control];
    const matches = exact ? choice === exact : words.every((word) => text.includes(word));
    if (!matches && input.type === "radio") input.checked = false;
    choice.classList.toggle("matching", matches);
    choice.hidden = !matches && !input.checked;
  }
}

addEventListener("input", ({ target }) => {
  if (target.matches("[data-narrow]")) narrow(target.closest("dialog"), target.value);
});

// With no choice in view, the browser has nowhere to say that one is needed.
addEventListener("invalid", ({ target }) => {
  if (target.closest(".choices label[hidden]") && !target.form.querySelector(".matching")) {
    narrow(target.form, (target.form.querySelector("[data-narrow]").value = ""));
  }
}, true);

// Enter takes the one person who is left. If several are, it goes to the list.
addEventListener("keydown", (event) => {
  const box = event.target;
  if (!box.matches("[data-narrow]")) return;
  const left = all(".choices .matching input", box.form);
  if (event.key !== "ArrowDown" && !(event.key === "Enter" && box.value)) return;
  event.preventDefault();
  if (event.key === "ArrowDown" || left.length !== 1) return left[0]?.focus();
  left[0].click();
  if (left[0].type === "radio") box.form.requestSubmit();
  else narrow(box.form, (box.value = ""));
});

addEventListener("click", ({ target }) => target.closest("[data-close], dialog a")?.closest("dialog").close());
