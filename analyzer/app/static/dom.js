// Makes the page's elements. Text only ever goes in as text.

export const byId = id => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(child => child || child === 0));
  return element;
}

export const tag = (name, attributes = {}, ...children) => filled(document.createElement(name), attributes, children);

export const shape = (name, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

/** Gives a list these pairs of a value and a label, and keeps what was picked. */
export function offer(select, choices) {
  const picked = select.value;
  fill(select, choices.map(([value, label]) => tag("option", {value}, label ?? value)));
  if (choices.some(([value]) => String(value) === picked)) select.value = picked;
  return select;
}

/** Runs once the calls have paused for so many milliseconds. */
export function debounced(pause, act) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, pause);
  };
}

export function complain(message) {
  byId("trouble").hidden = !message;
  byId("trouble").firstChild.textContent = message ?? "";
}

export const isShown = part => !byId(part).hidden;
