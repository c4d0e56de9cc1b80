// The open file: its text, what a check found in it, and keeping it in step with the disk.

import {byId, complain, debounced} from "./dom.js";
import {call, GONE, outcome} from "./server.js";

const LOOK_EVERY = 700; // milliseconds

export const file = {
  name: null,
  text: "",
  saved: "", // the text on disk, which has this stamp
  stamp: null,
  trial: {}, // changes that are tried beside the base
  checked: null, // of the latest text that has been checked
  outline: null, // of the latest that had no mistakes
  conflict: null,
};
export const events = new EventTarget();
export const announce = what => events.dispatchEvent(new Event(what));
export const draft = () => ({file: file.name, text: file.text});

let folder, tableStamps, checking, saving;
const keyOf = name => `unsaved ${folder}/${name}`;

/** In the browser, so that it outlasts a reload, and the server too. */
export function remember() {
  const {text, saved, stamp, trial} = file;
  try {
    if (text === saved && !Object.keys(trial).length) localStorage.removeItem(keyOf(file.name));
    else localStorage.setItem(keyOf(file.name), JSON.stringify({text: text === saved ? null : text, stamp, trial}));
  } catch {
    complain("The browser has no room to keep your unsaved text. Save it before you leave this page.");
  }
  byId("saved").textContent = text === saved && stamp ? "Saved" : "Not saved";
}

export async function open(name) {
  const disk = await call("read", {file: name}), kept = JSON.parse(localStorage.getItem(keyOf(name)));
  if (!disk.stamp && kept?.text == null) throw new Error(`${name} is no longer there.`);
  Object.assign(file, {name, text: disk.text, saved: disk.text, stamp: disk.stamp, checked: null, outline: null});
  file.trial = kept?.trial ?? {};
  showConflict(null);
  if (kept?.text != null && kept.text !== disk.text) {
    file.text = kept.text;
    if (kept.stamp !== disk.stamp) {
      file.stamp = kept.stamp;
      showConflict(disk);
    }
  }
  sessionStorage.setItem(`open ${folder}`, name);
  document.body.classList.add("has-file");
  byId("file-name").textContent = name;
  byId("save").hidden = false;
  document.title = `${name} · analyzer`;
  tableStamps = undefined;
  remember();
  announce("opened");
  check();
}

export async function reopen(where) {
  folder = where;
  const name = sessionStorage.getItem(`open ${folder}`);
  if (name) await open(name).catch(error => complain(error.message));
}

const checkSoon = debounced(40, check);

export function setText(text) {
  if (text === file.text) return;
  file.text = text;
  remember();
  announce("text");
  checkSoon();
}

/** One at a time, and again if the text has changed meanwhile. */
async function check() {
  if (checking) return;
  const asked = draft();
  checking = true;
  const checked = await outcome("check", asked)
    .catch(error => ({problems: [{message: error.message, fix: ""}], warnings: []}));
  checking = false;
  if (asked.file !== file.name || asked.text !== file.text) return check();
  file.checked = checked;
  if (!checked.problems.length) file.outline = checked;
  announce("checked");
}

export async function save() {
  if (!file.name || saving) return;
  const asked = {...draft(), stamp: file.stamp};
  saving = true;
  const answer = await call("save", asked).finally(() => saving = false);
  if (asked.file !== file.name) return;
  if (answer.conflict) return showConflict(answer.conflict);
  Object.assign(file, {saved: asked.text, stamp: answer.stamp});
  showConflict(null);
  remember();
  announce("saved");
}

function showConflict(disk) {
  const box = byId("conflict");
  file.conflict = disk;
  box.hidden = !disk;
  if (!disk) return;
  box.querySelector("p").textContent = disk.stamp
    ? `Another program has changed ${file.name}, and you have changes of your own that are not saved.`
    : `Another program has moved or deleted ${file.name}. Your text is still here.`;
  box.querySelector("pre").textContent = disk.text;
  box.querySelector("details").hidden = byId("take-theirs").hidden = !disk.stamp;
}

function take(disk) {
  Object.assign(file, {saved: disk.text, stamp: disk.stamp});
  showConflict(null);
  setText(disk.text);
  remember();
}

/** Reloads a file that another program has changed, unless that would lose something. */
async function look() {
  const {name, stamp} = file, tables = file.outline?.files ?? [];
  const seen = await call("look", {file: name, tables});
  const isCurrent = () => name === file.name && stamp === file.stamp && !saving;
  if (isCurrent() && seen.stamp !== (file.conflict ?? file).stamp) {
    const disk = await call("read", {file: name});
    if (!isCurrent()) return;
    if (disk.stamp === stamp) showConflict(null);
    else if (disk.stamp && [file.saved, disk.text].includes(file.text)) take(disk);
    else showConflict(disk);
  }
  if (tableStamps?.of === String(tables) && tableStamps.were !== seen.tables) check();
  tableStamps = {of: String(tables), were: seen.tables};
}

async function keepLooking() {
  try {
    if (file.name && !document.hidden) await look();
  } catch (error) {
    if (error.message === GONE) return complain(GONE);
  }
  setTimeout(keepLooking, LOOK_EVERY);
}

byId("save").onclick = save;
byId("take-theirs").onclick = () => take(file.conflict);
byId("keep-mine").onclick = () => {
  file.stamp = file.conflict.stamp;
  return save();
};
keepLooking();
