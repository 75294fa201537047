// Turns each button into one call to the API, and then shows the screen afresh.
import { ask } from "./dialogs.js";
import "./intake.js";
import { show } from "./screen.js";
import { call, dismiss, tell, tellFailure } from "./server.js";

const caseApi = () => document.querySelector("[data-api]").dataset.api;
let busy = false;

// A second press while the screen is out of date would act on something that nobody has seen.
async function change(request, announce, next) {
  if (busy) return;
  document.body.setAttribute("aria-busy", (busy = true));
  try {
    const reply = await request();
    await show(next).finally(() => announce(reply));
  } catch (error) {
    tellFailure(error);
  } finally {
    document.body.setAttribute("aria-busy", (busy = false));
  }
}

function correct(correction, answers) {
  const people = answers.getAll("person").map((id) => `person:${id}`);
  const kind = correction.kind === "several" && people.length === 1 ? "move" : correction.kind;
  const body = { kind, ids: [...correction.ids, ...people], label: answers.get("label") ?? "" };
  change(() => call("POST", `${caseApi()}/corrections`, body), (made) => tell(made.text, { undo: made.number }));
}

function undo(number) {
  const body = { number: number ? Number(number) : null };
  change(() => call("POST", `${caseApi()}/undo`, body), (undone) => tell(`Undone: ${undone.text}`));
}

function remove(name) {
  change(() => call("DELETE", `/api/cases/${encodeURIComponent(name)}`), (done) => tell(done.message), "/");
}

addEventListener("click", async ({ target, detail: clicks }) => {
  const button = target.closest("button");
  if (!button || clicks > 1 || busy) return;
  const { dataset } = button;
  if ("dismiss" in dataset) return dismiss();
  if ("seen" in dataset) return change(() => call("POST", `${caseApi()}/seen`), (done) => tell(done.message));
  if ("undo" in dataset) return undo(dataset.undo);
  const answers = dataset.dialog ? await ask(button) : new FormData();
  if (answers && dataset.correct) correct(JSON.parse(dataset.correct), answers);
  if (answers && dataset.delete) remove(dataset.delete);
});

let sliding;
addEventListener("input", ({ target }) => {
  if (target.id === "strictness") target.parentElement.querySelector("output").value = target.value;
});
addEventListener("change", ({ target }) => {
  if (target.id !== "strictness") return;
  const body = { strictness: Number(target.value) };
  const totals = () => document.getElementById("totals").textContent.trim();
  const request = () =>
    call("PUT", `${caseApi()}/strictness`, body).catch((error) => {
      // The slider must not show a strictness that the case does not have.
      const slider = document.getElementById("strictness");
      slider.parentElement.querySelector("output").value = slider.value = slider.defaultValue;
      throw error;
    });
  const apply = () => {
    if (busy) sliding = setTimeout(apply, 100);
    else change(request, (done) => tell(`${done.message} ${totals()}`));
  };
  clearTimeout(sliding);
  sliding = setTimeout(apply, 300);
});

// Going back must not bring up a screen from before a correction.
addEventListener("popstate", () => location.hash || show());
addEventListener("pageshow", (event) => event.persisted && show());
