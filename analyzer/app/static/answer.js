// Shows a job's news: how far it has got, and its answer so far.

import {fill, shape, tag} from "./dom.js";
import {stop} from "./server.js";

const STAGES = {
  compiling: "Getting this game ready for your computer. That happens only once.",
  practising: "The bots are practising.",
  playing: "Playing.",
  solving: "Working it out exactly.",
};

export const isBusy = news => ["waiting", "running"].includes(news.state);

/** A line with a bar and a Stop button. It is kept from one piece of news to the next, so the button keeps the focus. */
export class Status {
  words = tag("span", {class: "quiet"});
  bar = tag("progress", {"aria-label": "Progress"});
  button = tag("button", {type: "button", onclick: () => stop(this.id)}, "Stop");
  element = tag("div", {class: "row status", hidden: true}, this.words, this.bar, this.button);

  show(news, whenDone = "") {
    const busy = isBusy(news);
    this.id = news.id;
    this.element.dataset.state = news.state;
    this.words.textContent = busy ? STAGES[news.stage] ?? (news.state === "waiting" ? "Waiting its turn." : "Starting.")
      : news.state === "stopped" ? `Stopped. ${whenDone}` : whenDone;
    this.bar.hidden = this.button.hidden = !busy;
    this.element.hidden = !this.words.textContent;
    if (news.done == null) this.bar.removeAttribute("value");
    else this.bar.value = news.done;
  }
}

export const failure = news => news.error && tag("pre", {class: "error", role: "alert"}, news.error);

export class Answer {
  status = new Status();
  body = tag("div");

  /** With `figuresFirst` they stand above the words, where a change to a slider is seen at once. */
  constructor(home, figuresFirst = false) {
    this.figuresFirst = figuresFirst;
    home.append(this.status.element, this.body);
  }

  /** The last answer stays, faded, until a new one has figures. */
  show(news) {
    this.status.show(news, news.brief?.size);
    const isAwaited = isBusy(news) && !news.brief;
    this.body.classList.toggle("stale", isAwaited);
    const drawn = JSON.stringify([news.id, news.state, news.brief, news.caveat, news.error, news.notices]);
    if (isAwaited || drawn === this.drawn) return;
    this.drawn = drawn;
    fill(this.body, failure(news), news.brief && this.parts(news));
  }

  clear() {
    this.drawn = null;
    this.status.show({});
    fill(this.body);
  }

  parts(news) {
    const {size, warnings, findings, measures, glossary} = news.brief;
    const words = findings.map(({lead, text, tone, detail}) =>
      tag("p", {class: `finding ${tone}`}, tag("strong", {}, lead), ` ${text} `, detail && tag("small", {}, detail)));
    const figures = tag("div", {class: "figures"}, measures.map(measure));
    return [
      isBusy(news) && tag("p", {class: "quiet so-far"}, `The figures so far. ${size}`),
      news.caveat && tag("p", {class: "finding unsure caveat"}, news.caveat),
      warnings.map(({message, fix}) => tag("p", {class: "finding unsure"}, tag("strong", {}, "Warning: "), `${message} Fix: ${fix}`)),
      this.figuresFirst ? [figures, words] : [words, figures],
      tag("p", {class: "quiet"}, glossary.join(" ")),
      (news.notices ?? []).map(notice => tag("p", {class: "quiet"}, notice)),
    ];
  }
}

/** Several figures share a scale, on which each is a dot with its interval. */
function measure({title, figures}) {
  const low = Math.min(...figures.map(each => each.low)), high = Math.max(...figures.map(each => each.high));
  const at = value => `${high > low ? 100 * (value - low) / (high - low) : 50}%`;
  const mark = each => shape("svg", {"aria-hidden": "true"},
    shape("line", {class: "axis", x1: 0, x2: "100%", y1: 7, y2: 7}),
    shape("line", {x1: at(each.low), x2: at(each.high), y1: 7, y2: 7}),
    shape("circle", {cx: at(each.value), cy: 7, r: 4}));
  if (figures.length === 1 && figures[0].cell === "base") {
    return tag("div", {class: "measure"}, tag("span", {style: "grid-column: span 2"}, title), tag("b", {}, figures[0].text));
  }
  const rows = figures.map(each => [tag("span", {}, each.cell), mark(each), tag("b", {}, each.text)]);
  return [tag("h3", {}, title), tag("div", {class: "measure"}, rows)];
}
