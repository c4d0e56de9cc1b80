// The scenario's text, with its problems marked at their lines.

import {completions} from "./completion.js";
import {byId, fill, tag} from "./dom.js";
import {events, file, setText} from "./file.js";
import * as cm from "./vendor/codemirror.js";

let notes = []; // what was guessed in writing a starter

function known() {
  const {game, schema} = file.outline?.game === file.checked?.game ? file.outline ?? {} : file.checked;
  const grids = Object.values(file.outline?.grids ?? {});
  return {game, schema, names: grids.flatMap(grid => [...Object.keys(grid.headings), ...grid.rows.map(([key]) => key)])};
}

const extensions = [
  cm.lineNumbers(), cm.lintGutter(), cm.history(), cm.yaml(), cm.syntaxHighlighting(cm.defaultHighlightStyle),
  cm.autocompletion({override: [completions(known)], icons: false}),
  cm.keymap.of([{key: "Tab", run: cm.indentMore, shift: cm.indentLess}, ...cm.defaultKeymap, ...cm.historyKeymap, ...cm.searchKeymap]),
  cm.EditorView.lineWrapping,
  cm.EditorView.contentAttributes.of({"aria-label": "The scenario. Press Escape and then Tab to leave it."}),
  cm.EditorView.updateListener.of(update => update.docChanged && setText(update.state.doc.toString())),
];
const view = new cm.EditorView({parent: byId("editor")});

/** Only what differs is replaced, so that the cursor keeps its place. */
function showText() {
  const [old, text] = [view.state.doc.toString(), file.text];
  let from = 0, tail = 0;
  if (old === text) return;
  while (from < old.length && old[from] === text[from]) from++;
  while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  view.dispatch({changes: {from, to: old.length - tail, insert: text.slice(from, text.length - tail)}});
}

function goTo(line) {
  events.dispatchEvent(new Event("wants text"));
  view.dispatch({selection: {anchor: line.to}, scrollIntoView: true});
  view.focus();
}

function showProblems() {
  const {doc} = view.state, {problems, warnings} = file.checked;
  const found = [...problems.map(each => ({...each, severity: "error"})), ...warnings.map(each => ({...each, severity: "warning"}))];
  const lineOf = each => each.file === file.name && each.line ? doc.line(Math.min(each.line, doc.lines)) : null;
  const told = each => each.fix ? `${each.message}\nFix: ${each.fix}` : each.message;
  view.dispatch(cm.setDiagnostics(view.state, found.filter(lineOf).map(each => {
    const line = lineOf(each);
    return {from: line.to - line.text.trimStart().length, to: line.to, severity: each.severity, message: told(each)};
  })));
  const where = each => lineOf(each)
    ? [tag("button", {class: "link", onclick: () => goTo(view.state.doc.line(Math.min(each.line, view.state.doc.lines)))}, `Line ${each.line}`), ": "]
    : each.file && `${each.file}, row ${each.line}: `;
  const remarks = [!problems.length && "No mistakes found.", ...new Set([...file.checked.notes ?? [], ...notes])];
  fill(byId("problems"),
    found.map(each => tag("p", {class: `finding ${each.severity === "error" ? "bad" : "unsure"}`}, where(each), told(each))),
    tag("p", {class: "quiet"}, remarks.filter(Boolean).join(" ")));
}

events.addEventListener("opened", () => {
  notes = [];
  view.setState(cm.EditorState.create({doc: file.text, extensions}));
  fill(byId("problems"));
});
events.addEventListener("started", event => notes = event.detail);
events.addEventListener("text", showText);
events.addEventListener("checked", showProblems);
