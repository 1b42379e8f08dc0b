// Many items at once. Only those in sight have an element, and so a picture.
import { byId, make, refill, setPixels } from "./dom.js";
import { findFaults, getPart, getSide, listShelves, nameView, showsSheets } from "./items.js";
import { Picture } from "./picture.js";
import { go, search } from "./state.js";

/** @import { Shelf } from "./items.js" */
/** @typedef {Record<"button" | "face" | "label" | "badge", HTMLElement> & {picture: Picture}} Cell */

/**
 * @typedef {object} Block A shelf as it is laid out, in pixels.
 * @property {Shelf} shelf
 * @property {number} first The position of its first item among all.
 * @property {number} top
 * @property {number} left
 * @property {number} zoom
 * @property {number} columns
 * @property {number} width From one cell to the next.
 * @property {number} height
 */

// In pixels.
const MARGIN = 24;
const GAP = 20;
const LABEL = 26;
const HEADING = 30;
const NARROWEST = 84;
const USUAL_SIDE = 250;
const MOST_USUAL_ZOOM = 5;

const scroller = byId("grid");
const cellsElement = byId("cells");
const headings = make("div", "");

/** @type {Map<number, Cell>} By their position among all items. */
const cells = new Map();
/** @type {Map<string, {factor: number, scroll: number, current: number}>} */
const memories = new Map();
/** @type {Block[]} */
let blocks = [];
let shown = { view: "", items: "" };

function recall() {
  const memory = memories.get(nameView()) ?? { factor: 1, scroll: 0, current: 0 };
  memories.set(nameView(), memory);
  return memory;
}

/** @param {Shelf} shelf */
function findZoom(shelf) {
  const [width, height] = [shelf.width + 2 * shelf.bleed, shelf.height + 2 * shelf.bleed];
  const room = scroller.clientWidth - 2 * MARGIN + GAP;
  if (shelf.columns > 0) {
    const rows = Math.ceil(shelf.items.length / shelf.columns);
    const tallest = (innerHeight * 0.72) / rows - LABEL - GAP;
    return Math.max(NARROWEST / width, Math.min((room / shelf.columns - GAP) / width, tallest / height));
  }

  const side = getPart()?.role === "cards" && !showsSheets() ? USUAL_SIDE : USUAL_SIDE * 1.4;
  const usual = Math.min(side / Math.max(width, height), MOST_USUAL_ZOOM);
  if (usual === MOST_USUAL_ZOOM) return usual;

  // The columns fill the width, and a front stays beside its back.
  const step = showsSheets() ? 2 : 1;
  const columns = Math.max(step, step * Math.round(room / (width * usual + GAP) / step));
  return Math.min(usual * 1.25, Math.max(1, Math.floor(room / columns - GAP)) / width);
}

function layOut() {
  let [top, first, widest] = [MARGIN, 0, 0];
  blocks = listShelves().map((shelf) => {
    const zoom = findZoom(shelf) * recall().factor;
    const width = Math.max(NARROWEST, (shelf.width + 2 * shelf.bleed) * zoom) + GAP;
    const height = (shelf.height + 2 * shelf.bleed) * zoom + LABEL + GAP / 2;
    const columns = shelf.columns || Math.max(1, Math.floor((scroller.clientWidth - 2 * MARGIN + GAP + 1) / width));
    const left = shelf.columns > 0 ? Math.max(MARGIN, (scroller.clientWidth - columns * width + GAP) / 2) : MARGIN;

    const block = { shelf, first, top: top + (shelf.title ? HEADING : 0), left, zoom, columns, width, height };
    top = block.top + Math.ceil(shelf.items.length / columns) * height + GAP / 2;
    first += shelf.items.length;
    widest = Math.max(widest, left + columns * width - GAP);
    return block;
  });

  setPixels(cellsElement, { width: widest, height: top });
  const titled = blocks.filter(({ shelf }) => shelf.title);
  refill(
    headings,
    titled.map(({ shelf, top }) => [shelf.title, shelf.note, top]),
    () =>
      titled.map(({ shelf, top }) => {
        const heading = make("h2", "", shelf.title, make("span", "", shelf.note));
        setPixels(heading, { top: top - HEADING, left: MARGIN });
        return heading;
      }),
  );
}

/** @param {number} position */
function makeCell(position) {
  const picture = new Picture();
  const [label, badge] = [make("span", "label"), make("span", "")];
  const face = make("span", "face", picture.element, badge);
  const cell = { button: make("button", "cell", face, label), face, label, badge, picture };
  cell.button.addEventListener("focus", () => (recall().current = position));
  cellsElement.append(cell.button);
  cells.set(position, cell);
  return cell;
}

/**
 * @param {Cell} cell
 * @param {Block} block
 * @param {number} index
 */
function fillCell({ button, face, label, badge }, block, index) {
  const { shelf, zoom } = block;
  const item = shelf.items[index];
  const [row, column] = [Math.floor(index / block.columns), index % block.columns];
  const [left, top] = [Math.round(block.left + column * block.width), Math.round(block.top + row * block.height)];
  setPixels(button, { left, top, width: block.width - GAP, "padding-top": shelf.bleed * zoom });
  setPixels(face, {
    width: Math.round(shelf.width * zoom),
    height: Math.round(shelf.height * zoom),
    "margin-bottom": shelf.bleed * zoom + 6,
  });
  refill(label, [item.label, item.note], () => [make("span", "", item.label), make("span", "faint", item.note)]);

  const part = showsSheets() ? undefined : getPart();
  const faults = (part && findFaults(part).get(item.index)) ?? [];
  badge.hidden = faults.length === 0;
  badge.className = `badge ${faults[0]?.severity}`;
  badge.textContent = String(faults.length);
  button.title = faults.length > 0 ? `${item.label}: ${faults.map(({ code }) => code).join(", ")}` : item.label;
  button.onclick = () => {
    go({ open: item.key });
    queueMicrotask(() => byId("stage").focus({ preventScroll: true }));
  };
}

/** @param {number} position */
const findBlock = (position) => blocks.findLast((block) => block.first <= position && block.shelf.items.length > 0);
const countItems = () => blocks.reduce((sum, block) => sum + block.shelf.items.length, 0);

function fillCells() {
  const [top, bottom] = [scroller.scrollTop, scroller.scrollTop + scroller.clientHeight];
  const current = Math.min(recall().current, countItems() - 1);
  const inSight = new Set();
  for (const block of blocks) {
    const start = Math.max(0, Math.floor((top - block.top) / block.height)) * block.columns;
    const end = Math.min(block.shelf.items.length, Math.ceil((bottom - block.top) / block.height) * block.columns);
    for (let index = start; index < end; index++) inSight.add(block.first + index);
  }

  for (const [position, cell] of cells) {
    if (!inSight.has(position)) cell.picture.clear();
    if (inSight.has(position) || position === current) continue;
    cell.button.remove();
    cells.delete(position);
  }

  // The one that Tab reaches stays, wherever the user has scrolled to.
  for (const position of new Set([...inSight, current])) {
    const block = findBlock(position);
    if (!block) continue;

    const cell = cells.get(position) ?? makeCell(position);
    fillCell(cell, block, position - block.first);
    cell.button.tabIndex = position === current ? 0 : -1;
    if (inSight.has(position))
      cell.picture.show(block.shelf.items[position - block.first], block.shelf, block.zoom * devicePixelRatio);
  }
}

/** @param {boolean} isShown */
export function paintGrid(isShown) {
  const wasHidden = scroller.hidden;
  const now = { view: nameView(), items: `${getSide()} ${search.found ? search.words : ""}` };
  scroller.hidden = !isShown;
  if (!isShown || now.view !== shown.view || now.items !== shown.items)
    for (const { picture } of cells.values()) picture.clear();
  if (!isShown) return;

  layOut();
  if (wasHidden || now.view !== shown.view) scroller.scrollTop = recall().scroll;
  shown = now;
  fillCells();
}

/** @param {number} position */
export function focusCell(position = recall().current) {
  recall().current = Math.max(0, Math.min(position, countItems() - 1));
  fillCells();
  cells.get(recall().current)?.button.focus();
}

/** @param {number} factor 0 goes back to the usual size. */
export function zoomGrid(factor) {
  const share = scroller.scrollTop / cellsElement.offsetHeight;
  recall().factor = factor === 0 ? 1 : Math.max(0.3, Math.min(4, recall().factor * factor));
  layOut();
  scroller.scrollTop = share * cellsElement.offsetHeight;
}

export const getGridZoom = () => blocks[0]?.zoom ?? 0;

/** @param {KeyboardEvent} event */
function walk(event) {
  const columns = findBlock(recall().current)?.columns ?? 1;
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns, Home: -Infinity, End: Infinity };
  if (!(event.key in steps) || event.altKey || event.metaKey) return;

  event.preventDefault();
  focusCell(recall().current + steps[event.key]);
}

function follow() {
  if (scroller.hidden) return;
  recall().scroll = scroller.scrollTop;
  fillCells();
}

cellsElement.append(headings);
scroller.addEventListener("keydown", walk);
scroller.addEventListener("scroll", follow);
