// What the editor offers as one types: keys and values from the game's schema, and words for steps and formulas.

const FORMULA = "and or not min max abs floor ceil".split(" ");
const DICE = [...FORMULA, "if", "else", "else if", "while", "repeat", "choose", "end turn", "end game", "win", "refill",
  "seat", "rival", "round", "winner", "leader", "count", "keep highest", "keep lowest", "drop highest", "drop lowest",
  "reroll", "explode", "given"];
const CARDS = [...DICE, "move", "copy", "shuffle", "show", "do", "for each", "for each seat", "for each rival",
  "choose together", "next turn", "most", "least", "wins", "where", "from", "with", "without", "has", "random", "owned",
  "kinds", "box", "each seat", "face down", "secret", "open", "refills from"];
const WORDS = {dice: DICE, custom: CARDS};

const plain = name => name.trim().toLowerCase().replace(/[\s-]+/g, "_");
const depthOf = text => text.match(/^[\s-]*/)[0].length;

/** The keys under which this place in the text lies, the outermost first. */
function pathTo(doc, line, before) {
  const path = [];
  for (let number = line.number - 1, depth = depthOf(before); number > 0 && depth > 0; number--) {
    const {text} = doc.line(number), key = text.match(/^[\s-]*([^#:]+):/);
    if (key && depthOf(text) < depth) {
      path.unshift(key[1]);
      depth = depthOf(text);
    }
  }
  let closed = before, earlier;
  while (closed !== earlier) closed = (earlier = closed).replace(/\{[^{}]*\}/, "x");
  const levels = closed.replace(/^[\s-]*/, "").split("{").map(level => level.split(/,(?![^[]*$)|,(?=[^,]*:)/).at(-1));
  const last = closed.includes("{") && !closed.match(/\[[^\]{]*$/) ? closed.split(/[{,]/).at(-1) : levels.at(-1);
  const keys = [...levels.slice(0, -1), last].map(level => level.match(/^([^:]+):/)?.[1]);
  return {path: [...path, ...keys.filter(Boolean)].flatMap(key => key.split(".")), atKey: !keys.at(-1)};
}

/** Every form that a part of the schema may take. */
function forms(part, root) {
  if (!part || typeof part !== "object") return [];
  const named = part.$ref && root.definitions[part.$ref.split("/").at(-1)];
  return [part, ...[named, part.items, ...part.anyOf ?? []].flatMap(other => forms(other, root))];
}

function partsAt(path, root) {
  return path.reduce((parts, key) => parts.flatMap(part =>
    forms(Object.hasOwn(part.properties ?? {}, plain(key)) ? part.properties[plain(key)] : part.additionalProperties, root)),
  [root]);
}

/** `known` gives the game's name, its schema, and the names of its cards and their columns. */
export function completions(known) {
  return context => {
    const line = context.state.doc.lineAt(context.pos), before = line.text.slice(0, context.pos - line.from);
    const word = context.matchBefore(/[\p{L}_][\p{L}\p{N}_-]*/u), {game, schema, names} = known();
    if (!schema || /(^|\s)#|^(name|notes):/.test(before) || !(word || context.explicit)) return null;
    const {path, atKey} = pathTo(context.state.doc, line, before), parts = partsAt(path, schema);
    let options = atKey
      ? parts.flatMap(part => Object.entries(part.properties ?? {})).map(([label, part]) => ({
        label, apply: `${label}: `, info: forms(part, schema).find(form => form.description)?.description}))
      : parts.flatMap(part => [...part.enum ?? [], ...part.examples ?? []]).map(label => ({label: String(label)}));
    if (!options.length) {
      const own = context.state.doc.toString().replace(/#.*|^(name|notes):.*/gm, "").match(/[\p{L}_][\p{L}\p{N}_]+/gu) ?? [];
      const others = own.filter(name => name !== word?.text);
      options = [...new Set([...WORDS[game] ?? FORMULA, ...names, ...others])].map(label => ({label}));
    }
    return {from: word?.from ?? context.pos, options: [...new Map(options.map(each => [each.label, each])).values()]};
  };
}
