// Starting a case or adding to one: choosing files, sending the form, and following the job.
import { all, show } from "./screen.js";
import { call, sentence, tell } from "./server.js";

const chosen = new WeakMap();
const intake = () => document.getElementById("intake");

function choose(form, files) {
  chosen.set(form, files);
  form.elements.source.value = "files";
  const names = files.slice(0, 3).map(([, path]) => path).join(", ");
  form.querySelector("[data-chosen]").textContent =
    files.length > 3 ? `${names} and ${files.length - 3} more` : names || "There are no files in that";
}

async function filesUnder(entry) {
  if (entry.isFile) return [[await new Promise((...ends) => entry.file(...ends)), entry.fullPath.slice(1)]];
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
  return entry?.isDirectory ? filesUnder(entry) : [[file, file.name]];
}

function send(form) {
  const fields = new FormData(form);
  const name = fields.get("name")?.trim();
  const caseName = fields.get("case").trim() || name.replace(/[/\\]/g, " ").replace(/^[. ]+/, "");
  if (!caseName) throw new Error("give the person’s name");
  const path = `/api/cases/${encodeURIComponent(caseName)}`;
  const start = name === undefined ? {} : { name, method: fields.get("method") };
  if (fields.get("source") === "search") {
    const providers = fields.getAll("providers");
    if (!providers.length) throw new Error("tick at least one place to search");
    const options = { providers, limit: Number(fields.get("limit")), snippets_only: fields.has("snippets_only") };
    return call("POST", `${path}/search`, { ...start, ...options });
  }
  const files = chosen.get(form) ?? [];
  const most = Number(form.dataset.maxUpload);
  if (!files.length) throw new Error("choose or drop some files first");
  if (files.reduce((sum, [file]) => sum + file.size, 0) > most) {
    throw new Error(`the files are larger than the limit of ${most / 1e6} MB: add them in parts`);
  }
  const body = new FormData();
  Object.entries({ ...start, download: fields.has("download") }).forEach((field) => body.append(...field));
  files.forEach((file) => body.append("files", ...file));
  return call("POST", `${path}/files`, body);
}

function draw(box, { step, done, total }) {
  const bar = box.querySelector("progress");
  const counting = total && done < total;
  if (counting) Object.assign(bar, { max: total, value: done });
  else bar.removeAttribute("value");
  box.querySelector(".progress p").textContent = counting ? `${step}: ${done} of ${total}` : total ? "Working…" : `${step}…`;
}

async function follow(box, start, destination) {
  const [progress, failure] = [box.querySelector(".progress"), box.querySelector("[data-failure]")];
  const buttons = all("button", box);
  [progress.hidden, failure.hidden] = [false, true];
  buttons.forEach((button) => (button.disabled = true));
  draw(box, { step: "Starting" });
  try {
    let job = await start();
    while (job.state === "running") {
      draw(box, job);
      await new Promise((resolve) => setTimeout(resolve, 200));
      job = await call("GET", `/api/jobs/${job.id}`);
    }
    if (job.state === "failed") throw new Error(job.message);
    await destination(job);
    tell(job.message, { warning: job.warnings.length > 0, details: job.warnings.map(sentence) });
  } catch (error) {
    failure.textContent = sentence(error.message);
    [progress.hidden, failure.hidden] = [true, false];
    buttons.forEach((button) => (button.disabled = false));
  }
}

const caseLink = (job) => `/cases/${encodeURIComponent(job.case)}`;

addEventListener("submit", (event) => {
  if (event.target !== intake()) return;
  event.preventDefault();
  follow(event.target, () => send(event.target), (job) => show(caseLink(job)));
});

addEventListener("change", ({ target }) => {
  if (target.type === "file") choose(target.form, [...target.files].map((file) => [file, file.name]));
});

// A browser would open a file that misses the form, and run the page's own scripts.
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", async (event) => {
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  if (!items.length) return;
  event.preventDefault();
  if (intake()) choose(intake(), (await Promise.all(items.map(dropped))).flat());
  else tell("To add files, drop them under “Add pages”", { warning: true });
});

for (const box of all("[data-job]")) {
  follow(box, () => call("GET", `/api/jobs/${box.dataset.job}`), (job) => {
    const link = Object.assign(document.createElement("a"), { href: caseLink(job), textContent: job.case });
    box.replaceChildren(link);
  });
}
