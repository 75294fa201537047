// Shows the server's current view of a screen without losing the reader's place.

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const rows = () => all("#screen [data-row]").filter((row) => !row.closest("[hidden]"));
export const currentRow = () => document.activeElement.closest("[data-row]");

export function focusRow(row, options) {
  if (!row) return;
  row.closest("details")?.setAttribute("open", "");
  row.tabIndex = -1;
  row.focus(options);
}

// A row is remembered by its place, so once it is dealt with the next one is current.
function place() {
  const row = currentRow();
  const section = row?.closest("section")?.className;
  const within = () => (section ? all(`#screen section[class="${section}"] [data-row]`) : rows());
  const position = within().indexOf(row);
  const { id } = document.activeElement;
  const open = all("#screen details").map((fold) => fold.open);
  return () => {
    const folds = all("#screen details");
    if (folds.length === open.length && !history.state?.filter) folds.forEach((fold, n) => (fold.open = open[n]));
    if (row) focusRow(within()[position] ?? within().at(-1), { preventScroll: true });
    else if (id) document.getElementById(id)?.focus({ preventScroll: true });
  };
}

export async function show(address = location.href) {
  let response = await fetch(address);
  // The person on the screen may be gone, if their last page was taken.
  if (response.status === 404) response = await fetch(document.querySelector("[data-home]")?.dataset.home ?? "/");
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const stays = response.url === location.href.split("#")[0];
  const restore = stays && !location.pathname.endsWith("/questions") ? place() : () => scrollTo(0, 0);
  // What the server cannot know, such as a half-filled form, is carried over.
  for (const kept of all("[data-keep]")) {
    if (stays || kept.dataset.keep === "always") fresh.getElementById(kept.id)?.replaceWith(kept);
  }
  document.getElementById("screen").replaceWith(fresh.getElementById("screen"));
  document.title = fresh.title;
  if (!stays) history[address === location.href ? "replaceState" : "pushState"](null, "", response.url);
  dispatchEvent(new Event("screen"));
  restore();
}
