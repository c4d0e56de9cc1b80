// Start: a roll, a sheet of cards, a file of one's own, or a shipped question.

import {failure, isBusy, Status} from "./answer.js";
import {byId, debounced, fill, offer, tag} from "./dom.js";
import {events, open} from "./file.js";
import {odds} from "./odds.js";
import {call, Latest, outcome} from "./server.js";

export let listed = {scenarios: [], sheets: []};
const rolls = new Latest(), status = new Status(), charts = tag("div");

function roll() {
  const formulas = byId("formula").value.split(";").map(formula => formula.trim()).filter(Boolean);
  if (!formulas.length) {
    rolls.drop();
    status.show({});
    return fill(charts);
  }
  rolls.begin("glance", {study: "roll", formulas}, news => {
    status.show(news, news.brief?.size);
    charts.classList.toggle("stale", isBusy(news));
    if (isBusy(news)) return;
    const averages = news.brief?.measures[0].figures ?? [];
    fill(charts, failure(news),
      news.brief?.warnings.map(({message, fix}) => tag("p", {class: "finding unsure"}, `${message} Fix: ${fix}`)),
      news.odds?.slice(0, averages.length).map((each, place) => odds(each, averages[place].text)),
      news.odds?.length > averages.length && tag("p", {}, `These are the first ${averages.length} rolls.`));
  });
}

async function edit(name, notes = []) {
  await open(name);
  location.hash = "#edit";
  events.dispatchEvent(new CustomEvent("started", {detail: notes}));
}

async function start(asked) {
  const {file, notes} = await outcome("start", asked);
  await edit(file, notes);
}

async function takeIn(dropped) {
  if (!dropped) return;
  if (dropped.size > listed.most_bytes) throw new Error(`${dropped.name} is larger than the 20 MB that a file may be.`);
  const {file} = await call(`upload?name=${encodeURIComponent(dropped.name)}`, dropped);
  await (/\.ya?ml$/i.test(file) ? edit(file) : start({game: "custom", cards: file}));
}

const link = (words, onclick) => tag("button", {class: "link", onclick}, words);

/** Returns the folder's path. */
export async function listFiles() {
  listed = await call("files");
  byId("folder").textContent = `They are in ${listed.folder}.${listed.scenarios.length ? "" : " There is no scenario yet."}`;
  fill(byId("own"),
    listed.scenarios.map(name => tag("li", {}, link(name, () => edit(name)))),
    listed.sheets.map(name => tag("li", {class: "quiet"}, `${name}: `,
      link("start a new game from it", () => start({game: "custom", cards: name})))));
  return listed.folder;
}

async function listShipped() {
  const {games, scenarios} = await outcome("shipped");
  const copy = ({name, game}) => listed.scenarios.includes(`${name}.yaml`) ? edit(`${name}.yaml`) : start({game, like: name});
  const order = new Set(["custom", "dice", ...Object.keys(games), ...scenarios.map(each => each.game)]);
  offer(byId("blank-game"), [...order].filter(game => game in games).map(game => [game, games[game]]));
  const titles = {...games, custom: "Card games", dice: "Dice games"};
  fill(byId("shipped"), [...order].map(game => tag("section", {},
    tag("h3", {}, titles[game] ?? "A game in Python"),
    tag("ul", {class: "plain"}, scenarios.filter(each => each.game === game).map(each =>
      tag("li", {"data-name": each.name}, link(each.title, () => copy(each))))))));
}

byId("odds").append(charts, status.element);
byId("formula").oninput = debounced(120, roll);
byId("upload").onchange = event => takeIn(event.target.files[0]).finally(() => event.target.value = "");
byId("blank").onsubmit = event => {
  event.preventDefault();
  start({game: byId("blank-game").value});
};
const hasFiles = event => event.dataTransfer.types.includes("Files");
ondragover = event => {
  if (hasFiles(event)) event.preventDefault();
  document.body.classList.toggle("dragging", hasFiles(event));
};
ondragleave = () => document.body.classList.remove("dragging");
addEventListener("drop", event => {
  document.body.classList.remove("dragging");
  if (!hasFiles(event)) return;
  event.preventDefault();
  event.stopPropagation(); // or the editor would paste the file in
  takeIn(event.dataTransfer.files[0]);
}, true);
events.addEventListener("start", listFiles);
events.addEventListener("opened", listFiles);
events.addEventListener("start", () => {
  roll();
  listShipped();
}, {once: true});
