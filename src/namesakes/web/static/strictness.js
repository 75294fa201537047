// The slider. It may move on while a value is being saved, and the last value is the one that counts.
import { change, isBusy } from "./change.js";
import { write } from "./server.js";
import { tell, tellFailure } from "./toast.js";

const PAUSE = 300;
const slider = () => document.getElementById("strictness");
let wanted = null;
let waiting;

function display(value) {
  slider().parentElement.querySelector("output").value = slider().value = value;
}

function saveSoon() {
  clearTimeout(waiting);
  waiting = setTimeout(save, PAUSE);
}

async function save() {
  if (wanted === null || !slider()) return;
  if (isBusy()) return saveSoon();
  const strictness = wanted;
  const announce = (done) => {
    if (wanted === strictness) wanted = null;
    if (wanted === null) return tell(`${done.message} ${document.getElementById("totals").textContent.trim()}`);
    display(wanted);
    saveSoon();
  };
  await change(() => write("PUT", "/strictness", { strictness }), announce).catch((error) => {
    // The slider must not show a strictness that the case does not have.
    wanted = null;
    if (slider()) display(slider().defaultValue);
    tellFailure(error);
  });
}

addEventListener("input", ({ target }) => target === slider() && display((wanted = Number(target.value))));
addEventListener("change", ({ target }) => target === slider() && saveSoon());
