// The files that are chosen for the form. Each drop or pick adds to them.
import { tell } from "./toast.js";

// For each form, a list of { path, file, entry }. Only what was dropped has an entry.
const chosen = new WeakMap();
const fileOf = (entry) => new Promise((...ends) => entry.file(...ends));

// A browser refuses to send a file that has changed since it was chosen. One that was empty can
// still be read, so only sending it shows that.
function isSendable(file) {
  const attempt = file.size ? file.slice(0, 1).arrayBuffer() : fetch("/static/icon.svg", { method: "POST", body: file });
  return attempt.then(() => true, () => false);
}

function list(form, files) {
  chosen.set(form, files);
  const names = files.slice(0, 3).map(({ path }) => path).join(", ");
  form.querySelector("[data-chosen]").textContent = files.length > 3 ? `${names} and ${files.length - 3} more` : names;
  form.querySelector("[data-clear]").hidden = !files.length;
}

// Two files may have one name, so one replaces another only if that is the same or has changed.
async function add(form, files) {
  form.querySelector("[name=source][value=files]").click();
  if (!files.length) return tell("There are no files in that", { warning: true });
  const again = new Map(files.map(({ path, file }) => [path, file]));
  const isReplaced = async ({ path, file }) => {
    const other = again.get(path);
    return other && ((other.size === file.size && other.lastModified === file.lastModified) || !(await isSendable(file)));
  };
  const earlier = chosen.get(form) ?? [];
  const verdicts = await Promise.all(earlier.map(isReplaced));
  const replaced = new Set(earlier.filter((_, n) => verdicts[n]));
  list(form, [...(chosen.get(form) ?? []).filter((one) => !replaced.has(one)), ...files]);
}

// The files as they are on the disk now. A picked one that has changed must be picked again.
export async function filesOf(form) {
  const current = async (one) => {
    const file = one.entry ? await fileOf(one.entry).catch(() => one.file) : one.file;
    return { ...one, file, isStale: !(await isSendable(file)) };
  };
  const files = await Promise.all((chosen.get(form) ?? []).map(current));
  const stale = files.filter(({ isStale }) => isStale).map(({ path }) => path);
  if (!stale.length) return files;
  list(form, files.filter(({ isStale }) => !isStale));
  throw new Error(`choose ${stale.slice(0, 3).join(", ")}${stale.length > 3 ? " and others" : ""} again: a browser cannot read a file that has changed since it was chosen`);
}

async function filesUnder(entry) {
  if (entry.isFile) return [{ path: entry.fullPath.slice(1), file: await fileOf(entry), entry }];
  const reader = entry.createReader();
  const files = [];
  // A folder is listed in batches, until an empty one.
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
  return files;
}

function dropped(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  return entry?.isDirectory ? filesUnder(entry) : [{ path: file.name, file, entry }];
}

addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  const files = [...target.files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  target.value = ""; // or picking the same file again would go unnoticed
  add(target.form, files);
});

addEventListener("click", ({ target }) => target.matches("[data-clear]") && list(target.form, []));

// A browser would open a file that misses the form, and run the page's own scripts.
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", async (event) => {
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  if (!items.length) return;
  event.preventDefault();
  const form = document.getElementById("intake");
  if (form) add(form, (await Promise.all(items.map(dropped))).flat());
  else tell("To add files, drop them under “Add pages”", { warning: true });
});
