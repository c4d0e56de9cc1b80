const slider = document.getElementById("move");

function show(wanted) {
  slider.value = wanted;
  draw(slider.valueAsNumber);
  // The address keeps the step, for the browser's Back button and for a link. Safari limits how often it may change.
  clearTimeout(show.pending);
  show.pending = setTimeout(remember, 100);
}

function remember() {
  history.replaceState(null, "", `#step-${slider.value}`);
}

const follow = () => show(Number(location.hash.match(/^#step-(\d+)$/)?.[1] ?? 0));
slider.oninput = () => show(slider.valueAsNumber);
document.getElementById("back").onclick = () => show(slider.valueAsNumber - 1);
document.getElementById("next").onclick = () => show(slider.valueAsNumber + 1);
document.onkeydown = event => {
  const step = {ArrowLeft: -1, ArrowRight: 1}[event.key];
  if (step && !event.altKey && event.target !== slider) show(slider.valueAsNumber + step);
};
document.addEventListener("click", event => event.target.closest("a") && remember());
window.onhashchange = window.onpageshow = follow;
document.querySelector("nav").hidden = false;
follow();
