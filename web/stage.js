// One item by itself, to zoom and scroll. When it is large, only what is in sight is fetched at full size.
import { byId, setPixels } from "./dom.js";
import { findOpen, getSide, nameView, showsSheets } from "./items.js";
import { Picture } from "./picture.js";
import { changed } from "./state.js";

/** @import { Point, Rect } from "./types.js" */

// In pixels.
const MARGIN = 22;
const LONGEST_WHOLE = 2000;
const LONGEST_UNDER_DETAIL = 900;
// In pixels to a millimetre.
const MOST_FITTED_ZOOM = 14;
const MOST_ZOOM = 48;
const LEAST_ZOOM = 0.05;
const SCROLL_REST = 80;

const [scroller, mat, piece] = [byId("stage"), byId("mat"), byId("piece")];
const [whole, detail] = [new Picture(), new Picture(true)];

/** @type {Map<string, {zoom: number, isFitted: boolean, fittedTo: string}>} */
const memories = new Map();
let shown = "";
let centeredFor = "";
let scrollTimer = 0;

function recall() {
  const memory = memories.get(nameView()) ?? { zoom: 1, isFitted: true, fittedTo: "" };
  memories.set(nameView(), memory);
  return memory;
}

export const getStageZoom = () => recall().zoom;

/**
 * @param {{clientX: number, clientY: number}} event
 * @returns {Point} In millimetres from the corner of the piece.
 */
export function findPoint({ clientX, clientY }) {
  const corner = piece.getBoundingClientRect();
  return [(clientX - corner.left) / getStageZoom(), (clientY - corner.top) / getStageZoom()];
}

/** @returns {Rect} */
function findWindow() {
  const { left, top } = scroller.getBoundingClientRect();
  const [x, y] = findPoint({ clientX: left, clientY: top });
  return [x, y, scroller.offsetWidth / getStageZoom(), scroller.offsetHeight / getStageZoom()];
}

/** @param {ReturnType<typeof findOpen>} open */
export function paintStage(open) {
  const name = open ? `${nameView()} ${getSide()} ${open.position}` : "";
  if (name !== shown) [whole, detail].forEach((picture) => picture.clear());
  shown = name;
  scroller.hidden = !open;
  if (!open) return;

  const { bleed } = open.shelf;
  const [, , width, height] = (showsSheets() && whole.shot?.facts.whole) || [0, 0, open.shelf.width, open.shelf.height];

  // Messages that come and go change the room, but must neither zoom nor shift the piece.
  const memory = recall();
  const fittedTo = [innerWidth, innerHeight, scroller.offsetWidth, width, height, bleed].join();
  if (memory.isFitted && memory.fittedTo !== fittedTo) {
    const across = (scroller.clientWidth - 2 * MARGIN - 1) / (width + 2 * bleed);
    const down = (scroller.offsetHeight - 2 * MARGIN - 1) / (height + 2 * bleed);
    Object.assign(memory, { zoom: Math.max(LEAST_ZOOM, Math.min(across, down, MOST_FITTED_ZOOM)), fittedTo });
  }
  if (memory.fittedTo !== centeredFor) {
    setPixels(mat, { "--room": memory.isFitted ? scroller.offsetHeight : 0 });
    centeredFor = memory.fittedTo;
  }

  setPixels(mat, { padding: MARGIN + bleed * memory.zoom });
  setPixels(piece, { width: width * memory.zoom, height: height * memory.zoom });
  byId("overlay").setAttribute("viewBox", `0 0 ${width} ${height}`);

  const [scale, longest] = [memory.zoom * devicePixelRatio, Math.max(width, height)];
  const needsDetail = scale * longest > LONGEST_WHOLE && !open.item.isMissing;
  if (needsDetail) detail.show(open.item, { width, height }, scale, findWindow());
  else detail.clear();
  whole.show(open.item, { width, height }, needsDetail ? LONGEST_UNDER_DETAIL / longest : scale);
}

/**
 * @param {number} factor 0 fits the item to the room.
 * @param {{clientX: number, clientY: number}} [about] The point that stays; else the middle.
 */
export function zoomStage(factor, about) {
  const room = scroller.getBoundingClientRect();
  const fixed = about ?? { clientX: room.left + room.width / 2, clientY: room.top + room.height / 2 };
  const [x, y] = findPoint(fixed);
  const zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, getStageZoom() * factor));
  Object.assign(recall(), { zoom, isFitted: factor === 0, fittedTo: "" });
  paintStage(findOpen());

  const [nowX, nowY] = findPoint(fixed);
  scroller.scrollBy((x - nowX) * getStageZoom(), (y - nowY) * getStageZoom());
}

/** @param {Rect} rect Is scrolled into sight, if none of it is. */
export function reveal([x, y, width, height]) {
  const [left, top, across, down] = findWindow();
  if (x + width > left && x < left + across && y + height > top && y < top + down) return;
  scroller.scrollBy(
    (x + width / 2 - left - across / 2) * getStageZoom(),
    (y + height / 2 - top - down / 2) * getStageZoom(),
  );
}

piece.prepend(whole.element, detail.element);
whole.onShown = () => {
  const [, , width, height] = whole.shot?.facts.whole ?? [];
  if (!showsSheets() || (width === whole.frame.width && height === whole.frame.height) || !whole.shot) return;
  paintStage(findOpen());
  whole.put(whole.shot);
};

scroller.addEventListener("scroll", () => {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(changed, SCROLL_REST);
});

scroller.addEventListener(
  "wheel",
  (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomStage(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 130), event);
    changed();
  },
  { passive: false },
);
