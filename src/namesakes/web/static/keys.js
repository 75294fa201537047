// The keyboard. A key presses the button that has it: in the current row, or else outside all rows.
import { all, currentRow, focusRow, rows } from "./screen.js";
import { dismiss } from "./toast.js";

export const keysAreOn = () => localStorage.getItem("keys") !== "off";

function step(by) {
  const list = rows();
  const current = currentRow();
  focusRow(current ? list[list.indexOf(current) + by] : list.find((row) => row.getBoundingClientRect().top > 50));
}

function targetOf(key) {
  const row = currentRow();
  if (key === "Enter") return document.activeElement === row ? row.querySelector("a.open") : null;
  const holders = all("[data-key]").filter((holder) => holder.dataset.key === key && !holder.closest("[hidden]"));
  const inRow = holders.find((holder) => row?.contains(holder));
  if (row?.dataset.ownKeys?.split(" ").includes(key)) return inRow;
  return inRow ?? holders.find((holder) => !holder.closest("[data-row]"));
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") return dismiss();
  if (event.target.id === "filter" && event.key === "Enter") return focusRow(rows()[0]);
  if (!keysAreOn() || event.target.closest("input:not([type=range]), textarea, select")) return;
  if (event.key === "j" || event.key === "k") return step(event.key === "j" ? 1 : -1);
  // A key that is held down must not answer questions that nobody has read.
  const target = event.repeat ? null : targetOf(event.key);
  if (!target) return;
  event.preventDefault();
  target.click();
});

addEventListener("change", ({ target }) => {
  if (target.id === "use-keys") localStorage.setItem("keys", target.checked ? "on" : "off");
});

addEventListener("pointerdown", ({ target }) => {
  const row = target.closest("[data-row]");
  if (row) row.tabIndex = -1;
});
