// Undo and redo. The header's buttons keep to what was done in this tab.
import { change } from "./change.js";
import { ask } from "./dialogs.js";
import { shownCase, write } from "./server.js";
import { decisionLinks, items, tell } from "./toast.js";

const MOST_KEPT = 200;
const isSame = (one, other) => ["pages", "number", "time"].every((key) => one[key] === other[key]);
const ownSteps = () => JSON.parse(sessionStorage.getItem(shownCase().api) ?? "[]");

// Notes that this tab has just made, undone or redone a step, and gives the step's handle.
export function remember({ number, time }, pages = false) {
  const handle = { pages, number, time };
  const others = ownSteps().filter((step) => !isSame(step, handle));
  sessionStorage.setItem(shownCase().api, JSON.stringify([...others.slice(-MOST_KEPT), handle]));
  return handle;
}

// A step that is not found has been undone or redone elsewhere since this screen was shown.
const toggle = (verb, { pages, number }, more) =>
  write("POST", `${pages ? "/page-history" : ""}/${verb}`, { number, ...more }).catch((error) => {
    throw error.status === 404 ? Object.assign(new Error(`that was ${verb}ne elsewhere`), { conflict: "stale" }) : error;
  });

function revert(step, dependents = []) {
  const request = () => toggle("undo", step, dependents.length ? { dependents: true } : {});
  return change(request, (undone) => {
    dependents.toReversed().forEach((dependent) => remember(dependent));
    const details = dependents.map(({ text }) => `Also undone: ${text}`);
    tell(`Undone: ${undone.text}`, { redo: remember(undone, step.pages), details });
  });
}

export function undo(step) {
  return revert(step).catch((error) => {
    if (error.conflict !== "dependency") throw error;
    document.querySelector("#dependents [data-chain]").replaceChildren(...items(decisionLinks(error.chain)));
    ask({ dialog: "dependents" }, () => revert(step, error.chain));
  });
}

export function redo(step) {
  return change(() => toggle("redo", step), (redone) => tell(`Redone: ${redone.text}`, { undo: remember(redone, step.pages) }));
}

const lastOwn = (shown) => ownSteps().findLast((own) => shown.some((step) => isSame(step, own)));

export function undoOwn(inForce) {
  const own = lastOwn(inForce);
  return own ? undo(own) : ask({ dialog: "undo-other" }, () => undo(inForce.at(-1)));
}

export function redoOwn(undone) {
  const own = lastOwn(undone);
  return own ? redo(own) : tell("Nothing was undone in this tab. History can redo any step", { warning: true });
}
