// Play: a seat at the table. Each move sends the whole game so far, so a reload loses nothing.

import {failure, isBusy, Status} from "./answer.js";
import {byId, fill, offer, tag} from "./dom.js";
import {dropGlance} from "./edit.js";
import {draft, events, file} from "./file.js";
import {bots, seats} from "./forms.js";
import {Latest} from "./server.js";

const MOST_DEALS = 1_000_000;
const moves = new Latest(), status = new Status(), trouble = tag("div"), table = byId("table").attachShadow({mode: "open"});
let game = null; // what it was begun with, the options taken, and how many sentences had been told before each

function told(story, from = 0) {
  let count = 0;
  return story.map(([heading, sentences]) => {
    const fresh = sentences.slice(Math.max(from - count, 0));
    count += sentences.length;
    return fresh.length > 0 && [tag("h3", {}, heading), fresh.map(sentence =>
      tag("p", {}, sentence.startsWith("# ") ? tag("i", {}, sentence.slice(2)) : sentence))];
  });
}

function show({options, story, table: picture, advice}) {
  const length = story.flatMap(([, sentences]) => sentences).length;
  const choose = option => send({...game, chosen: [...game.chosen, option], heard: [...game.heard, length]});
  byId("game").hidden = false;
  table.innerHTML = picture; // the analyser has escaped every name in it
  byId("prompt").textContent = `${options.length ? "Your choice" : "The game is over"} (seat ${game.seat}, deal ${game.game})`;
  fill(byId("latest"), told(story, game.heard.at(-1))).scrollTop = byId("latest").scrollHeight;
  fill(byId("story"), told(story));
  fill(byId("options"), options.map((label, option) =>
    tag("button", {class: option === advice && "advised", onclick: () => choose(option)},
      label, option === advice && tag("b", {}, " (the bot's pick)"))));
  byId("undo").disabled = !game.chosen.length;
  byId("advise").disabled = !options.length;
  (byId("options").children[advice ?? 0] ?? byId("undo")).focus({preventScroll: true});
}

/** The game changes only once the move has been made. */
function send(next, advise = false) {
  byId("options").inert = true;
  moves.begin("play", {...next, advise}, news => {
    status.show(news);
    byId("game").classList.toggle("stale", isBusy(news) && Boolean(news.stage));
    fill(trouble, failure(news));
    byId("options").inert = !news.over;
    if (news.state !== "done") return;
    sessionStorage.setItem("game", JSON.stringify(game = next));
    show(news);
  });
}

function showSeating() {
  offer(byId("seat"), seats());
  offer(byId("bot"), bots());
}

byId("waiting").append(status.element, trouble);
byId("seating").onsubmit = event => {
  event.preventDefault();
  dropGlance(false);
  game = null;
  byId("game").hidden = true;
  send({
    ...draft(), seat: Number(byId("seat").value || 1), bot: byId("bot").value || null, sitting: String(Date.now()),
    game: Number(byId("deal").value) || 1 + Math.floor(Math.random() * MOST_DEALS), chosen: [], heard: [],
  });
};
byId("undo").onclick = () => send({...game, chosen: game.chosen.slice(0, -1), heard: game.heard.slice(0, -1)});
byId("advise").onclick = () => send(game, true);
events.addEventListener("checked", showSeating);
events.addEventListener("opened", () => {
  moves.drop();
  game = null;
  byId("game").hidden = true;
  status.show({});
  fill(trouble);
});
events.addEventListener("play", () => {
  const kept = JSON.parse(sessionStorage.getItem("game"));
  if (!game && kept?.file === file.name && !(moves.news && isBusy(moves.news))) send(kept);
});
