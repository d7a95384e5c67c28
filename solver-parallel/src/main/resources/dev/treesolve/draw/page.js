"use strict";
const tree = document.querySelector("[role=tree]");
const root = tree.firstElementChild;
let current = root;

const isOpen = item => item.getAttribute("aria-expanded") === "true";
const parentOf = item => item.parentElement.closest("[role=treeitem]");
const groupOf = item => item.lastElementChild;
const lastShownIn = item => (isOpen(item) ? lastShownIn(groupOf(item).lastElementChild) : item);
const after = item => item && (item.nextElementSibling ?? after(parentOf(item)));
const before = item => (item.previousElementSibling ? lastShownIn(item.previousElementSibling) : parentOf(item));

function setOpen(item, open) {
  if (item.hasAttribute("aria-expanded")) item.setAttribute("aria-expanded", open);
}

// The tree is one tab stop, which follows the focus.
function makeCurrent(item) {
  current.tabIndex = -1;
  current = item;
  current.tabIndex = 0;
}

function moveTo(item) {
  if (!item) return;
  makeCurrent(item);
  item.focus({ preventScroll: true });
  item.firstElementChild.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function openOnly(wanted) {
  tree.querySelectorAll("[aria-expanded]").forEach(item => setOpen(item, item === root || wanted(item)));
  makeCurrent(root);
}

const toggle = item => setOpen(item, !isOpen(item));
const keys = {
  Enter: toggle,
  " ": toggle,
  ArrowRight: item => (isOpen(item) ? moveTo(groupOf(item).firstElementChild) : setOpen(item, true)),
  ArrowLeft: item => (isOpen(item) ? setOpen(item, false) : moveTo(parentOf(item))),
  ArrowDown: item => moveTo(isOpen(item) ? groupOf(item).firstElementChild : after(item)),
  ArrowUp: item => moveTo(before(item)),
  Home: () => moveTo(root),
  End: () => moveTo(lastShownIn(root)),
};

tree.addEventListener("focusin", event => makeCurrent(event.target));
tree.addEventListener("keydown", event => {
  if (!Object.hasOwn(keys, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key](current);
});
tree.addEventListener("click", event => {
  const item = event.target.closest(".node")?.parentElement;
  if (!item) return;
  toggle(item);
  moveTo(item);
});
document.getElementById("open-all").addEventListener("click", () => openOnly(() => true));
document.getElementById("open-best").addEventListener("click", () => openOnly(item => item.classList.contains("best")));

// The search is replayed from a list of steps. Place 0 is the finished picture, and place n shows the first n steps.
const items = [...tree.querySelectorAll("[role=treeitem]")];
const steps = [...document.getElementById("steps").children];
const slider = document.getElementById("slider");
const itemOf = step => items[step.dataset.item];
const lastSteps = new Map(steps.map(step => [itemOf(step), step]));

function showSteps(place) {
  slider.value = place;
  tree.classList.toggle("replaying", place > 0);
  const latest = new Map(steps.slice(0, place).map(step => [itemOf(step), step]));
  for (const item of items) {
    const face = item.firstElementChild;
    const step = latest.get(item);
    const isFinal = step !== undefined && step === lastSteps.get(item);
    if (step) face.dataset.note = [step.dataset.window, isFinal ? "" : step.dataset.value].join(" ").trim();
    else delete face.dataset.note;
    face.classList.toggle("final", isFinal);
    item.removeAttribute("aria-current");
  }
  const step = steps[place - 1];
  document.getElementById("step").textContent = step
    ? `${place} of ${steps.length}: ${step.textContent}`
    : `The search has ${steps.length} steps here.`;
  if (!step) return;
  for (let above = parentOf(itemOf(step)); above; above = parentOf(above)) setOpen(above, true);
  itemOf(step).setAttribute("aria-current", "step");
  itemOf(step).firstElementChild.scrollIntoView({ block: "nearest", inline: "nearest" });
}

const stepBy = change => showSteps((slider.valueAsNumber + change + steps.length + 1) % (steps.length + 1));
if (steps.length > 0) {
  document.getElementById("stepper").hidden = false;
  slider.max = steps.length;
  showSteps(0);
  slider.addEventListener("input", () => showSteps(slider.valueAsNumber));
  document.getElementById("next").addEventListener("click", () => stepBy(1));
  document.getElementById("back").addEventListener("click", () => stepBy(-1));
  document.addEventListener("keydown", event => {
    const change = { n: 1, p: -1 }[event.key.toLowerCase()];
    if (change && !event.altKey && !event.ctrlKey && !event.metaKey) stepBy(change);
  });
}
