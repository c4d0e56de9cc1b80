// Ask: a study from a form, its answer as it sharpens, and the earlier runs.

import {Answer} from "./answer.js";
import {byId, fill, isShown, offer, tag} from "./dom.js";
import {draft, events, file, open, setText} from "./file.js";
import {fieldsOf, needsFile, questionIn, STUDIES} from "./forms.js";
import {call, Latest, outcome} from "./server.js";

const answer = new Answer(byId("answer")), following = new Latest();
let shown = null; // the news of the run that is on view

/** What has been typed stays, where the new form has a field for it. */
function showForm() {
  const studies = Object.entries(STUDIES).filter(([study]) => file.name || !needsFile(study));
  const typed = new FormData(byId("question")), focused = document.activeElement.name;
  fill(byId("fields"), fieldsOf(offer(byId("study"), studies.map(([study, [question]]) => [study, question])).value));
  for (const field of byId("fields").querySelectorAll("[name]")) {
    if (field.type === "checkbox") field.checked = typed.has(field.name);
    else if (typed.get(field.name)) field.value = typed.get(field.name);
    if (typed.get(field.name)) field.closest("details")?.setAttribute("open", "");
    if (field.name === focused) field.focus();
  }
  offer(byId("keys"), (file.outline?.sliders ?? []).map(({key}) => [key]));
  const measures = Object.entries(file.outline?.schema.properties.targets.properties ?? {});
  offer(byId("measures"), measures.map(([name, {description}]) => [name, description]));
}

async function listRuns() {
  const {runs} = await call("runs"), focused = document.activeElement.dataset?.run;
  fill(byId("runs"), runs.length ? runs.map(run => tag("li", {},
    tag("button", {class: "link", "data-run": run.id, "aria-current": run.id === shown?.id && "true", onclick: () => view(`jobs/${run.id}`)},
      [run.study, run.file].filter(Boolean).join(": ")),
    tag("small", {}, ` ${new Date(1000 * run.when).toLocaleString([], {dateStyle: "short", timeStyle: "short"})}`,
      run.state !== "done" && `, ${run.state}`),
    run.command && tag("code", {}, run.command),
  )) : tag("li", {class: "quiet"}, "None yet."));
  [...byId("runs").querySelectorAll("button")].find(button => focused && button.dataset.run === focused)?.focus();
  return runs;
}

/** The command reads the file, so it repeats the run only while that has the same text. */
async function showTools(news) {
  const disk = news.file && await call("read", {file: news.file}), said = tag("span", {role: "status"});
  const save = async () => {
    said.textContent = "Saving.";
    said.textContent = await outcome(`runs/${news.id}/save`).then(({page}) => `Saved as ${page}`, error => error.message);
  };
  const restore = async () => {
    if (news.file !== file.name) await open(news.file);
    setText(news.text);
    location.hash = "#edit";
  };
  if (news !== shown) return;
  fill(byId("run-tools"),
    tag("code", {class: "command", title: "The command that repeats this run"}, news.brief.command),
    disk && disk.text !== news.text && tag("p", {class: "quiet"}, news.file === file.name && news.text === file.text
      ? "This run was of the text in the editor. Save it, and the command will repeat the run."
      : ["The file has changed since this run. ", tag("button", {class: "link", onclick: restore}, "Put that text back in the editor")]),
    news.report_folder && tag("div", {class: "row"}, tag("button", {id: "save-report", onclick: save}, "Save the report"), said));
}

async function showReport(news) {
  await outcome(`runs/${news.id}/report`);
  if (news !== shown) return;
  fill(byId("report"), tag("iframe", {title: "The report", sandbox: "allow-scripts", src: `runs/${news.id}/report/index.html`}));
  byId("answer").hidden = true;
}

function view(address, body) {
  shown = null;
  answer.clear();
  byId("answer").hidden = false;
  fill(byId("run-tools"));
  fill(byId("report"));
  return following.begin(address, body, news => {
    const isNew = !shown;
    answer.show(shown = news);
    if (isNew || news.over) listRuns();
    if (news.over && news.brief) showTools(news);
    if (news.over && news.report_folder) showReport(news);
  });
}

byId("study").onchange = showForm;
byId("question").onsubmit = event => {
  const study = byId("study").value;
  event.preventDefault();
  view("ask", {...needsFile(study) && draft(), study, ...questionIn(event.target)});
};
events.addEventListener("opened", () => {
  fill(byId("fields"));
  fill(byId("study"));
});
events.addEventListener("checked", () => isShown("ask") && showForm());
events.addEventListener("saved", () => shown?.over && shown.brief && showTools(shown));
events.addEventListener("ask", async () => {
  showForm();
  if (shown?.over && shown.brief) showTools(shown);
  const running = (await listRuns()).find(run => !run.over);
  if (running && !shown) view(`jobs/${running.id}`);
});
