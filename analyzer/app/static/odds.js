// The odds of a roll, as a chart and a table.

import {shape, tag} from "./dom.js";

const [WIDTH, HEIGHT, LEFT, BELOW, ABOVE] = [480, 190, 42, 20, 8];
const MOST_BARS = 80, MOST_TICKS = 18, NEGLIGIBLE = 5e-5;

const percent = share => share >= 1 - 1e-12 ? "100%" : share < NEGLIGIBLE ? "<0.01%"
  : share > 1 - NEGLIGIBLE ? ">99.99%" : `${(100 * share).toFixed(2)}%`;

/** Bins of one width, without the ends that hardly ever come up. */
function binned(shares) {
  const pairs = Object.entries(shares).map(([value, share]) => [Number(value), share]).sort((a, b) => a[0] - b[0]);
  let below = 0;
  const all = pairs.map(([value, share]) => ({value, share, atLeast: 1 - below, atMost: below += share}));
  const isLong = all.at(-1).value - all[0].value >= MOST_BARS;
  const shown = all.filter(each => !isLong || Math.min(each.atLeast, each.atMost) >= NEGLIGIBLE);
  const first = shown[0].value, width = Math.ceil((shown.at(-1).value - first + 1) / MOST_BARS), bins = [];
  for (const {value, share, atLeast} of shown) {
    const place = Math.floor((value - first) / width), low = first + place * width;
    (bins[place] ??= {low, label: width > 1 ? `${low} to ${low + width - 1}` : String(low), share: 0, atLeast}).share += share;
  }
  return bins;
}

function chart(name, bins) {
  const top = Math.max(...bins.flat().map(bin => bin.share)), step = (WIDTH - LEFT) / bins.length;
  const y = share => ABOVE + (HEIGHT - BELOW - ABOVE) * (1 - share / top);
  const digits = Math.max(...bins.flat().map(bin => String(bin.low).length));
  const every = Math.ceil(bins.length / (MOST_TICKS * Math.min(1, 2.5 / digits)));
  return shape("svg", {class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `The odds of ${name}`},
    [0, top / 2, top].map(share => [
      shape("line", {x1: LEFT, x2: WIDTH, y1: y(share), y2: y(share)}),
      shape("text", {x: LEFT - 4, y: y(share) + 4, "text-anchor": "end"}, `${Number((100 * share).toPrecision(3))}%`),
    ]),
    bins.map((bin, place) => [
      shape("rect", {x: LEFT + step * (place + .08), width: step * .84, y: y(bin.share), height: y(0) - y(bin.share)},
        shape("title", {}, `${bin.label}: ${percent(bin.share)}`)),
      place % every === 0 && shape("text", {x: LEFT + step * (place + .5), y: HEIGHT - 5, "text-anchor": "middle"}, String(bin.low)),
    ]));
}

export function odds({name, shares}, average) {
  const bins = binned(shares);
  const row = (kind, ...cells) => tag("tr", {}, cells.map(cell => tag(kind, {}, cell)));
  return [
    tag("h3", {}, `${name}: ${average} on average`),
    chart(name, bins),
    tag("details", {}, tag("summary", {}, "The figures"), tag("table", {},
      row("th", "Value", "Exactly", "At least"),
      bins.map(bin => row("td", bin.label, percent(bin.share), percent(bin.atLeast))))),
  ];
}
