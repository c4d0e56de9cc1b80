// Edit: the text, the settings or the cards on one side, and the answer on the other.

import {Answer, isBusy} from "./answer.js";
import {byId, debounced, isShown} from "./dom.js";
import "./editor.js";
import {draft, events, file} from "./file.js";
import {Latest, stop} from "./server.js";
import {grids, showControls} from "./trial.js";

const views = [...byId("views").children], glances = new Latest(), answer = new Answer(byId("glance"), true);
let isOutdated = true;

function showView(wanted) {
  for (const button of views) {
    button.ariaPressed = button.dataset.view === wanted;
    byId(button.dataset.view).hidden = button.dataset.view !== wanted;
  }
  showControls();
}

/** The whole question, or with a trial, that against the base. */
const glance = debounced(100, () => {
  if (!(isOutdated && isShown("edit") && byId("live").checked && file.checked && !file.checked.problems.length)) return;
  const trial = Object.keys(file.trial).length && {study: "compare", tries: [file.trial], base_alone: true};
  isOutdated = false;
  glances.begin("glance", {...draft(), study: "run", ...trial}, news => answer.show(news));
});

function outdate() {
  isOutdated = true;
  answer.body.classList.add("stale");
  glance();
}

/** So that it does not hold up other work. One that is compiling this very game is left to finish that. */
export function dropGlance(evenIfCompiling) {
  const {news} = glances;
  if (!news || !isBusy(news) || (news.stage === "compiling" && !evenIfCompiling)) return;
  isOutdated = true;
  stop(news.id);
}

for (const button of views) button.onclick = () => showView(button.dataset.view);
byId("live").checked = localStorage.getItem("live") !== "false";
byId("live").onchange = ({target}) => {
  localStorage.setItem("live", target.checked);
  if (target.checked) outdate();
  else dropGlance(true);
};
events.addEventListener("opened", () => {
  dropGlance(true);
  glances.drop();
  answer.clear();
  showView("text");
});
events.addEventListener("checked", () => {
  views[2].hidden = !grids().length;
  views[2].textContent = file.outline?.grids.cards ? "Cards" : "Tables";
  outdate();
});
events.addEventListener("trial", outdate);
events.addEventListener("edit", () => glances.news?.state === "stopped" ? outdate() : glance());
events.addEventListener("wants text", () => showView("text"));
