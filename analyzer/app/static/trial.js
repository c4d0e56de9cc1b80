// Sliders and the grid of cards. What is changed there is a trial, until it is kept in the scenario.

import {byId, fill, tag} from "./dom.js";
import {announce, draft, events, file, remember, setText} from "./file.js";
import {outcome} from "./server.js";

const MOST_ROWS = 150;

function setTrial(trial) {
  file.trial = trial;
  remember();
  showTrial();
  announce("trial");
}

/** `base` is the scenario's own value. Returns whether this one differs. */
function tryOut(key, value, base) {
  const {[key]: _, ...others} = file.trial;
  setTrial(value === base ? others : {...file.trial, [key]: value});
  return value !== base;
}

function showTrial() {
  const changes = Object.entries(file.trial).map(([key, value]) => `${key} = ${value || "blank"}`);
  byId("trial").hidden = !changes.length;
  byId("trial-changes").textContent = changes.join("; ");
}

function slider({key, help, value, low, high, step, unit}, place, all) {
  const now = parseFloat(file.trial[key] ?? value);
  const change = ({target}) => {
    if (target.value === "") return;
    (target === range ? number : range).value = target.value;
    row.classList.toggle("tried", tryOut(key, `${Number(target.value)}${unit}`, `${value}${unit}`));
  };
  const range = tag("input", {type: "range", id: `slider-${place}`, min: low, max: high, step, value: now, oninput: change});
  const number = tag("input", {type: "number", step: "any", value: now, "aria-label": `${key}, as a number`, oninput: change});
  const row = tag("div", {class: `slider${key in file.trial ? " tried" : ""}`, "data-key": key},
    tag("label", {for: range.id}, key), range, number, tag("span", {}, unit),
    help !== all[place + 1]?.help && tag("small", {}, help));
  return row;
}

/** Up, down and Enter move within a column, as in a spreadsheet. */
function moveInGrid(event) {
  const way = {ArrowUp: "previousSibling", ArrowDown: "nextSibling", Enter: "nextSibling"}[event.key];
  const cell = event.target.closest("td");
  if (!way || !cell) return;
  event.preventDefault();
  cell.parentNode[way]?.cells[cell.cellIndex].firstChild?.select();
}

function grid([setting, {headings, rows}]) {
  const [, ...columns] = Object.keys(headings), wanted = byId("card-filter").value.toLowerCase();
  const found = rows.filter(([, cells]) => cells.join(" ").toLowerCase().includes(wanted));
  const widths = columns.map((_, place) => Math.min(Math.max(3, ...rows.map(([, cells]) => cells[place + 1]?.length ?? 0)), 40));
  const cell = (card, name, text, place) => {
    if (text === null) return tag("td");
    const key = `${setting}.${card}.${columns[place]}`, base = text.replace(/\s+/g, " ").trim();
    const oninput = ({target}) => target.classList.toggle("tried", tryOut(key, target.value.trim(), base));
    return tag("td", {}, tag("input", {
      value: file.trial[key] ?? base, class: key in file.trial && "tried", oninput, spellcheck: "false",
      style: `width: max(100%, ${widths[place] + 2}ch)`, "aria-label": `${name}: ${headings[columns[place]]}`,
    }));
  };
  return [
    setting !== "cards" && tag("h3", {}, setting),
    tag("table", {onkeydown: moveInGrid},
      tag("thead", {}, tag("tr", {}, Object.values(headings).map(heading => tag("th", {scope: "col"}, heading)))),
      tag("tbody", {}, found.slice(0, MOST_ROWS).map(([card, [name, ...cells]]) =>
        tag("tr", {}, tag("th", {scope: "row"}, name), cells.map((text, place) => cell(card, name, text, place)))))),
    found.length > MOST_ROWS && tag("p", {class: "quiet"}, `These are the first ${MOST_ROWS} of ${found.length}. Use Find to see the others.`),
  ];
}

export const grids = () => Object.entries(file.outline?.grids ?? {}).filter(([, each]) => each.rows.length);

export function showControls() {
  const sliders = file.outline?.sliders ?? [];
  if (!byId("sliders").hidden) fill(byId("sliders"), sliders.length ? sliders.map(slider) : "No setting is a number.");
  if (!byId("grid").hidden) fill(byId("cards"), grids().map(grid));
  showTrial();
}

function discard() {
  setTrial({});
  showControls();
  document.querySelector("#views [aria-pressed=true]").focus();
}

byId("card-filter").oninput = showControls;
byId("discard").onclick = discard;
byId("keep").onclick = async () => {
  const asked = draft(), {text} = await outcome("keep", {...asked, changes: file.trial});
  if (asked.file !== file.name || asked.text !== file.text) throw new Error("The text changed meanwhile. Press Keep again.");
  setText(text);
  discard();
};
events.addEventListener("checked", showControls);
