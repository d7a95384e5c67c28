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
