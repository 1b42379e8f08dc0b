// Keys that work anywhere but in a field. Most press a button, and so do nothing while that is hidden.
import { byId } from "./dom.js";
import { cancelDrag, nudgeChosen, pickOut } from "./editor.js";
import { getSide } from "./items.js";
import { select, selection, stepHistory } from "./selection.js";

/** @type {Record<string, string>} */
const BUTTONS = {
  PageUp: "previous",
  PageDown: "next",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "zoom-fit",
  c: "cut",
  b: "bleed",
  s: "safe",
  g: "grey",
  l: "light",
  "?": "show-keys",
};

/** @type {Record<string, import("./types.js").Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LONG_STEPS = 10;

const dialog = /** @type {HTMLDialogElement} */ (byId("keys"));

/** @param {string} id */
const isShown = (id) => byId(id).offsetParent !== null;

/** @param {string} id */
function press(id) {
  if (!isShown(id)) return false;
  byId(id).click();
  return true;
}

/** @param {number} by */
function stepElement(by) {
  const { face, spot } = selection;
  const count = face?.elements.length;
  if (!face || !count) return false;

  const element = ((face.spots[spot]?.element ?? (by > 0 ? -1 : 0)) + by + count) % count;
  pickOut(face.spots.findIndex((other) => other.element === element));
  return true;
}

function escape() {
  if (cancelDrag()) return true;
  if (selection.spot < 0) return press("close");
  select(-1);
  return true;
}

/**
 * Returns whether the key had a use.
 * @param {KeyboardEvent} event
 */
function act({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = key.length === 1 ? key.toLowerCase() : key;
  if (ctrlKey || metaKey) {
    if (letter !== "z" && letter !== "y") return false;
    stepHistory(letter === "y" || shiftKey ? "redo" : "undo");
    return true;
  }
  if (key in ARROWS && selection.spot >= 0) {
    nudgeChosen(ARROWS[key], shiftKey ? LONG_STEPS : 1, altKey);
    return true;
  }
  if (altKey) return false;

  const scrollsAcross = byId("stage").scrollWidth > byId("stage").clientWidth;
  if (key === "ArrowLeft" || key === "ArrowRight")
    return !scrollsAcross && press(key === "ArrowLeft" ? "previous" : "next");
  if (key === "," || key === ".") return stepElement(key === "." ? 1 : -1);
  if (key === "Escape") return escape();
  if (letter === "f") return press(getSide() === 0 ? "back" : "front");
  if (key === "/" && isShown("search")) byId("search").focus();
  return key === "/" || (letter in BUTTONS && press(BUTTONS[letter]));
}

document.addEventListener("keydown", (event) => {
  const field = event.target instanceof Element ? event.target.closest("input:not([type=checkbox]), select") : null;
  if (field && event.key === "Escape" && isShown("stage")) byId("stage").focus();
  else if (!field && !dialog.open && !event.defaultPrevented && act(event)) event.preventDefault();
});

byId("show-keys").addEventListener("click", () => dialog.showModal());
byId("close-keys").addEventListener("click", () => dialog.close());
