// Starting a case or adding to one: sending the form, and following its job.
import { filesOf } from "./files.js";
import { cancel, dismissJob, drawProgress, untilEnded } from "./jobs.js";
import { show } from "./screen.js";
import { call, caseLink, shownCase, write } from "./server.js";
import { sentence, tell, tellFailure } from "./toast.js";
import { remember } from "./undo.js";

function searchBody(fields, start) {
  const providers = fields.getAll("providers");
  if (!providers.length) throw new Error("tick at least one place to search");
  return { ...start, providers, limit: Number(fields.get("limit")), snippets_only: fields.has("snippets_only") };
}

async function filesBody(form, fields, start) {
  const [files, most] = [await filesOf(form), Number(form.dataset.maxUpload)];
  if (!files.length) throw new Error("choose or drop some files first");
  if (files.reduce((sum, { file }) => sum + file.size, 0) > most) {
    throw new Error(`the files are larger than the limit of ${most / 1e6} MB: add them in parts`);
  }
  const body = new FormData();
  Object.entries({ ...start, download: fields.has("download") }).forEach((field) => body.append(...field));
  files.forEach(({ file, path }) => body.append("files", file, path));
  return body;
}

async function send(form) {
  const fields = new FormData(form);
  const [source, name] = [fields.get("source"), fields.get("name")?.trim()];
  const start = shownCase() ? {} : { name, method: fields.get("method") };
  const body = source === "search" ? searchBody(fields, start) : await filesBody(form, fields, start);
  if (shownCase()) return write("POST", `/${source}`, body);
  const caseName = fields.get("case").trim() || name.replace(/[/\\]/g, " ").replace(/^[. ]+/, "");
  if (!name || !caseName) throw new Error("give the person’s name");
  return call("POST", `/api${caseLink(caseName)}/${source}`, body);
}

async function announce(job) {
  await show(caseLink(job.case));
  const changes = job.addition ? await call("GET", `${shownCase().api}/page-history`) : [];
  const undo = job.addition && remember(changes[job.addition - 1], true);
  tell(job.message, { warning: job.warnings.length > 0, details: job.warnings.map(sentence), undo });
}

async function follow(form) {
  const parts = [".progress", "[data-failure]", ".primary", "[data-cancel]"];
  const [progress, failure, starter, canceller] = parts.map((part) => form.querySelector(part));
  const draw = (job) => drawProgress(progress.querySelector("progress"), progress.querySelector("[role=status]"), job);
  [progress.hidden, failure.hidden, starter.disabled, canceller.hidden] = [false, true, true, true];
  draw({ step: "Starting" });
  try {
    const started = await send(form);
    Object.assign(canceller, { hidden: false, onclick: () => cancel(started).catch(tellFailure) });
    const job = await untilEnded(started, draw);
    await dismissJob(job);
    if (job.state !== "done") throw new Error(job.message);
    await announce(job);
  } catch (error) {
    if (error.conflict === "stale") await show();
    failure.textContent = sentence(error.message);
    [progress.hidden, failure.hidden, starter.disabled] = [true, false, false];
  }
}

addEventListener("submit", (event) => {
  if (event.target.id !== "intake") return;
  event.preventDefault();
  follow(event.target);
});

// A browser will not send a form with an invalid field that is out of sight, and does not say why.
addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
addEventListener("click", ({ target }) => {
  const form = target.closest("#intake");
  if (form) form.elements.search.disabled = form.elements.source.value !== "search";
});
