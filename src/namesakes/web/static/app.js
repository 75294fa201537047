// Turns each button into one call to the API.
import { change, isBusy } from "./change.js";
import { ask } from "./dialogs.js";
import "./intake.js";
import { show } from "./screen.js";
import { call, caseLink, write } from "./server.js";
import "./strictness.js";
import { tell, tellFailure } from "./toast.js";
import { redo, redoOwn, remember, undo, undoOwn } from "./undo.js";

const tellMessage = (done) => tell(done.message);

function correct(correction, answers) {
  const people = answers.getAll("person").map((id) => `person:${id}`);
  const kind = correction.kind === "several" && people.length === 1 ? "move" : correction.kind;
  const body = { kind, ids: [...correction.ids, ...people], label: answers.get("label") ?? "", note: answers.get("note") ?? "" };
  return change(() => write("POST", "/corrections", body), (made) => tell(made.text, { undo: remember(made), note: made }));
}

function setName(answers) {
  const aliases = answers.get("aliases").split(";").map((alias) => alias.trim()).filter(Boolean);
  return change(() => write("PUT", "/name", { name: answers.get("name"), aliases }), tellMessage);
}

function removePage(id) {
  const request = () => write("POST", "/page-history/remove", { ids: [id] });
  return change(request, (made) => tell(made.text, { undo: remember(made, true) }));
}

function deleteCase(name, revision) {
  const path = `/api${caseLink(name)}${revision ? `?revision=${revision}` : ""}`;
  return change(() => call("DELETE", path), tellMessage, "/");
}

// By the button's data attribute: each is given its value, any dialog's answers, and all the data.
const ACTIONS = {
  correct: (value, answers) => correct(JSON.parse(value), answers),
  note: (number, answers) =>
    change(() => write("PUT", `/corrections/${number}/note`, { note: answers.get("note") }), () => tell("The note is saved")),
  name: (_, answers) => setName(answers),
  seen: () => change(() => write("POST", "/seen"), tellMessage),
  remove: removePage,
  delete: (name, _, { at }) => deleteCase(name, at),
  undo: (step) => undo(JSON.parse(step)),
  redo: (step) => redo(JSON.parse(step)),
  ownUndo: (steps) => undoOwn(JSON.parse(steps)),
  ownRedo: (steps) => redoOwn(JSON.parse(steps)),
};

function subjectOf(button) {
  const title = button.closest("[data-row]")?.querySelector(".page-title bdi") ?? document.querySelector("main :is(h1, h3) bdi");
  return button.dataset.delete ?? button.dataset.about ?? title?.textContent;
}

addEventListener("click", ({ target, detail: clicks }) => {
  const button = target.closest("button");
  if (!button || clicks > 1 || isBusy()) return;
  const data = { ...button.dataset };
  const name = Object.keys(ACTIONS).find((action) => action in data);
  const act = async (answers) => ACTIONS[name]?.(data[name], answers, data);
  if (data.dialog) ask({ ...data, subject: subjectOf(button) }, act);
  else act(new FormData()).catch(tellFailure);
});

addEventListener("submit", (event) => {
  if (event.target.id !== "record") return;
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(event.target));
  change(() => write("PUT", "/record", fields), tellMessage).catch(tellFailure);
});

// Going back must not bring up a screen from before a correction.
addEventListener("popstate", () => location.hash || show());
addEventListener("pageshow", (event) => event.persisted && show());
