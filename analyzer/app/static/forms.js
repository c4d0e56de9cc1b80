// The form of each study.

import {offer, tag} from "./dom.js";
import {file} from "./file.js";
import {listed} from "./start.js";

const lines = text => text.split("\n").map(line => line.trim()).filter(Boolean);
const labelled = (label, control) => tag("label", {}, label, control);
const box = (name, label, placeholder, list) => labelled(label, tag("input", {name, placeholder, list, autocomplete: "off"}));
const area = (name, label, placeholder) => labelled(label, tag("textarea", {name, placeholder, rows: 3, spellcheck: "false"}));
const tick = (name, label) => tag("label", {}, tag("input", {type: "checkbox", name}), ` ${label}`);
const pick = (name, label, choices) => labelled(label, offer(tag("select", {name}), choices));
const alike = names => names.map(name => [name]);

const vary = () => [
  box("key1", "A setting to vary", "", "keys"), box("values1", "Its values", "3..5, or 1,2,4"),
  box("key2", "A second setting, if you like", "", "keys"), box("values2", "Its values", ""),
  box("measure", "A measure to aim at, if the file has no target", "", "measures"), box("range", "Its target", "49%..51%"),
];
export const seats = () => Array.from({length: file.outline?.seats ?? 0}, (_, seat) => [seat + 1]);
export const bots = () => [["", "the scenario's players"], ...alike(file.outline?.strategies ?? [])];

/** Each has its question, its own fields, and the shared ones that it does without. */
export const STUDIES = {
  run: ["Everything that the scenario asks"],
  compare: ["Is this change better?", () => [
    area("tries", "Changes to try, one a line", "goal=50"),
    pick("others", "Another file to set against it", [["", "none"], ...alike(listed.scenarios.filter(name => name !== file.name))]),
  ]],
  sweep: ["What happens as a number changes?", vary],
  tune: ["What is the smallest change that meets my targets?", vary],
  levers: ["Which numbers matter?"],
  readings: ["Which unclear rules matter?"],
  cards: ["Which cards should I fix?", () => [
    box("only", "Only the cards that fit", "cost < 4"), box("by", "The column that a fix changes", "cost"),
    box("margin", "How far out a card may lie", "3%"),
  ], ["exact", "precision"]],
  skill: ["How much is luck, and how much skill?", null, ["exact", "precision"]],
  exploit: ["Is there a way to beat these players?", () => [box("practice", "Games of practice", "200k")], ["exact", "precision"]],
  replay: ["What happened in one game?", () => [
    box("game", "Which game", "1"), pick("variant", "Under", [["", "the base"], ...alike(file.outline?.variants ?? [])]),
    pick("seat", "As seen by seat", [["", "nothing hidden"], ...seats()]),
  ], ["exact", "precision", "games"]],
  roll: ["What are the odds of a roll?", () => [area("formulas", "Rolls, one a line", "4d6 keep highest 3")], ["players"]],
  battle: ["Who wins a battle in Twilight Imperium?", () => [
    box("attacker", "The attacker", "2 dreadnought, 3 fighter"), box("defender", "The defender", "1 war sun"),
    box("attacker_mods", "The attacker's race and technologies"), box("defender_mods", "The defender's"),
    tick("ground", "An invasion"),
  ], ["players"]],
};
export const needsFile = study => !["roll", "battle"].includes(study);

export function fieldsOf(study) {
  const [, own, without = []] = STUDIES[study];
  const shared = {
    games: box("games", "Games", "as the scenario says"),
    players: file.outline?.strategies.length > 0 && pick("players", "Who plays", bots()),
    precision: box("precision", "Or play until this precise", "0.5%"),
    seed: box("seed", "Seed, for other dice"),
    exact: tick("exact", "Work it out exactly"),
  };
  const [games, ...more] = Object.entries(shared).map(([name, field]) => !without.includes(name) && field);
  return [own?.(), games, tag("details", {}, tag("summary", {}, "More"), more)];
}

/** What a filled form asks, as the server takes it. */
export function questionIn(form) {
  const typed = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, value.trim()]).filter(([, value]) => value));
  const {key1, values1, key2, values2, measure, range, ...asked} = typed;
  for (const name of ["tries", "others", "formulas"]) asked[name] = lines(typed[name] ?? "");
  asked.vary = [[key1, values1], [key2, values2]].filter(pair => pair.some(Boolean)).map(pair => pair.join("="));
  return measure || range ? {...asked, targets: {[measure ?? ""]: range ?? ""}} : asked;
}
