// Work in the background. Every screen shows what is running, and what went wrong until it is dismissed.
import { call, caseLink } from "./server.js";
import { sentence, tellFailure } from "./toast.js";

const PAUSE = 200;

export const cancel = (job) => call("POST", `/api/jobs/${job.id}/cancel`);
export const dismissJob = (job) => call("DELETE", `/api/jobs/${job.id}`);

export function drawProgress(bar, words, { step, done, total, cancelling }) {
  const counting = total && done < total;
  if (counting) Object.assign(bar, { max: total, value: done });
  else bar.removeAttribute("value");
  words.textContent = cancelling ? "Cancelling…" : counting ? `${step}: ${done} of ${total}` : total ? "Working…" : `${step}…`;
}

export async function untilEnded(job, draw) {
  while (job.state === "running") {
    draw(job);
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    job = await call("GET", `/api/jobs/${job.id}`);
  }
  return job;
}

async function showJob(started) {
  const box = document.getElementById("job").content.firstElementChild.cloneNode(true);
  const [link, words, bar, button] = ["a", "[data-said]", "progress", "button"].map((part) => box.querySelector(part));
  link.firstChild.textContent = started.case;
  Object.assign(button, { textContent: "Cancel", onclick: () => cancel(started).catch(tellFailure) });
  document.getElementById("jobs").append(box);
  const job = await untilEnded(started, (running) => drawProgress(bar, words, running)).catch(
    ({ message }) => ({ state: "failed", message, warnings: [] }),
  );
  bar.remove();
  const said = job.state === "failed" ? [`Failed: ${job.message}`] : [job.message, ...job.warnings];
  words.textContent = said.map(sentence).join(" ");
  box.classList.toggle("warn", job.state === "failed" || job.warnings.length > 0);
  if (job.state === "done") link.href = caseLink(job.case);
  button.textContent = "Dismiss";
  button.onclick = () => dismissJob(started).catch(tellFailure).finally(() => box.remove());
}

const needsShowing = ({ state, warnings }) => state === "running" || state === "failed" || (state === "done" && warnings.length > 0);

// The screens that need no token are not given the jobs.
call("GET", "/api/jobs").then((jobs) => jobs.filter(needsShowing).forEach(showJob), () => {});
