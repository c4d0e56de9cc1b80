// Starts the page, and shows one of its four parts.

import "./ask.js";
import "./edit.js";
import "./play.js";
import {byId, complain} from "./dom.js";
import {announce, reopen, save} from "./file.js";
import {listFiles} from "./start.js";

const PARTS = ["start", "edit", "ask", "play"];

function showPart() {
  const wanted = PARTS.find(part => location.hash === `#${part}`) ?? "start";
  for (const part of PARTS) {
    byId(part).hidden = part !== wanted;
    document.querySelector(`nav [href="#${part}"]`).ariaCurrent = part === wanted ? "page" : null;
  }
  announce(wanted);
  return byId(wanted);
}

onunhandledrejection = event => {
  event.preventDefault();
  complain(event.reason.message);
};
onhashchange = () => showPart().querySelector("h1").focus();
onkeydown = event => {
  if ((event.ctrlKey || event.metaKey) && event.key === "s") {
    event.preventDefault();
    save();
  }
};
byId("trouble").lastChild.onclick = () => complain(null);
listFiles().then(reopen).finally(showPart);
