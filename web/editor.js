// Pointing at elements, dragging them and nudging them, with the boxes that show it.
import { byId, makeSvg, toast } from "./dom.js";
import { CORNERS, boundsOf, cornersOf, invert, isUnder, liesIn, listSpotsAt, pointOf, transform } from "./geometry.js";
import { draftBox, dropDraft, getChosen, saveDraft, select, selection } from "./selection.js";
import { STEP, listLines, listMarks, move, nudge, resize, withSize } from "./snap.js";
import { findPoint, getStageZoom, reveal } from "./stage.js";
import { news } from "./state.js";

/** @import { Point, Rect } from "./types.js" */
/** @typedef {NonNullable<ReturnType<typeof getChosen>>} Chosen */

/**
 * @typedef {object} Drag
 * @property {Chosen} chosen
 * @property {Point} from
 * @property {Point} [handle]
 * @property {import("./snap.js").Lines} lines
 * @property {boolean} hasMoved
 * @property {boolean} isOnGround It began on a background that was not chosen yet.
 * @property {number} clicked The spot to choose if it turns out to be a click.
 */

// In pixels.
const HANDLE = 7;
const SLACK = 3;
const MAGNET = 4;
const KEY_REST = 250;
const FREE_STEP = 0.1;
const GROUND_SHARE = 0.9;
const GROUND = "This element fills the piece, so the first drag only chooses it.";
const CELLS = " A board's cells are laid out by its 'grid'.";
const STALE = "Elements can be moved again once the errors are mended.";

/** @type {Point[]} */
const HANDLES = [...CORNERS, [0, -1], [1, 0], [0, 1], [-1, 0]];

const [stage, mat, overlay] = [byId("stage"), byId("mat"), byId("overlay")];

/** @type {Drag | null} */
let drag = null;
/** @type {[axis: number, at: number][]} */
let metLines = [];
let hovered = -1;
/** Chosen otherwise than by a plain click, so that it is dragged although it lies under another. */
let pickedOut = -1;

/** @param {Chosen} chosen */
function listHandles({ spot, element: { can }, box }) {
  const isFree = (/** @type {number} */ axis, /** @type {number} */ side) =>
    side === 0 || (can[axis + 2] && (side > 0 && spot.rotate === 0 ? true : can[axis]));
  const hasRoom = (/** @type {number} */ axis, /** @type {number} */ side) =>
    side !== 0 || box[axis + 2] * getStageZoom() > 4 * HANDLE || !can[axis + 2];
  return news.isStale
    ? []
    : HANDLES.filter((handle) => handle.every((side, axis) => isFree(axis, side) && hasRoom(axis, side)));
}

/** @type {(points: Point[], className: string) => SVGElement} */
const makePolygon = (points, className) => makeSvg("polygon", { points: points.join(" "), class: className });

/** @param {Chosen} chosen */
function drawChosen(chosen) {
  const { face, spot, element, box, part } = chosen;
  const twins = face.spots.filter((other) => other !== spot && other.element === spot.element);
  const state = selection.draft ? "moving" : element.can.some(Boolean) ? "" : "fixed";
  const shapes = [
    ...(selection.draft ? [] : twins.map((twin) => makePolygon(cornersOf(twin), "twin"))),
    makePolygon(cornersOf(spot, box), "halo"),
    makePolygon(cornersOf(spot, box), `box ${state}`),
  ];

  const side = HANDLE / getStageZoom();
  for (const handle of listHandles(chosen)) {
    const [x, y] = pointOf(spot, box, handle);
    shapes.push(makeSvg("rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, class: "handle" }));
  }

  const inward = invert(spot.matrix);
  const room = boundsOf(CORNERS.map(([x, y]) => transform(inward, [x > 0 ? part.width : 0, y > 0 ? part.height : 0])));
  for (const [axis, at] of metLines) {
    /** @type {Point[]} */
    const ends = [room[1 - axis], room[1 - axis] + room[3 - axis]].map((end) => (axis === 0 ? [at, end] : [end, at]));
    shapes.push(
      makePolygon(
        ends.map((end) => transform(spot.matrix, end)),
        "snap",
      ),
    );
  }
  return shapes;
}

export function paintOverlay() {
  const chosen = getChosen();
  const under = !drag && hovered !== selection.spot && selection.face?.spots[hovered];
  stage.classList.toggle("editable", Boolean(selection.face?.spots.length));
  overlay.replaceChildren(
    ...(under ? [makePolygon(cornersOf(under), "hover")] : []),
    ...(chosen ? drawChosen(chosen) : []),
  );
}

/** @param {number} spot */
export function hover(spot) {
  if (spot === hovered) return;
  hovered = spot;
  paintOverlay();
}

/** @param {number} spot */
export function pickOut(spot) {
  select(spot);
  pickedOut = spot;
  const chosen = getChosen();
  if (chosen) reveal(boundsOf(cornersOf(chosen.spot)));
}

/** @param {Point} point */
function findHandle(point) {
  const chosen = getChosen();
  if (!chosen) return undefined;

  const distanceTo = (/** @type {Point} */ at) => {
    const [x, y] = pointOf(chosen.spot, chosen.box, at);
    return Math.hypot(x - point[0], y - point[1]) * getStageZoom();
  };
  const [nearest] = listHandles(chosen).sort((a, b) => distanceTo(a) - distanceTo(b));
  return nearest && distanceTo(nearest) <= HANDLE && distanceTo(nearest) < distanceTo([0, 0]) ? nearest : undefined;
}

/**
 * The spot that a drag from a point would take: a chosen group keeps those in it.
 * @param {Point} point
 * @param {number} topmost
 */
function findDragged(point, topmost) {
  const chosen = getChosen();
  if (!chosen || topmost < 0 || !isUnder(chosen.spot, point, SLACK / getStageZoom())) return topmost;

  const isInside = liesIn(chosen.face, chosen.face.spots[topmost].element, chosen.spot.element);
  return selection.spot === pickedOut && (isInside || chosen.element.can.some(Boolean)) ? selection.spot : topmost;
}

/** @param {Point} point */
const listUnder = (point) => (selection.face ? listSpotsAt(selection.face, point, SLACK / getStageZoom()) : []);

/** @param {Chosen} chosen */
function isGround({ element, box, part }) {
  return element.kind !== "text" && box[2] * box[3] >= GROUND_SHARE * part.width * part.height;
}

/** @param {PointerEvent} event */
function press(event) {
  if (event.button !== 0 || !selection.face) return;

  // A number that is still being typed belongs to the element that was chosen until now.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  const before = selection.spot;
  const from = findPoint(event);
  const [handle, under] = [findHandle(from), listUnder(from)];
  const clicked = handle
    ? selection.spot
    : (under[event.altKey ? (under.indexOf(selection.spot) + 1) % under.length : 0] ?? -1);

  if (!handle) select(findDragged(from, under[0] ?? -1));
  const chosen = getChosen();
  if (!chosen) return;

  const spot = { ...chosen.spot, box: chosen.box };
  drag = {
    chosen: { ...chosen, spot },
    from,
    handle,
    lines: listLines(chosen.face, spot, chosen.part),
    hasMoved: false,
    isOnGround: selection.spot !== before && isGround(chosen),
    clicked,
  };
  mat.setPointerCapture(event.pointerId);
}

/**
 * @param {Point} point
 * @param {Point | undefined} handle
 */
function findCursor(point, handle) {
  const chosen = getChosen();
  if (handle && chosen) {
    const [[x, y], [centerX, centerY]] = [
      pointOf(chosen.spot, [0, 0, 1, 1], handle),
      pointOf(chosen.spot, [0, 0, 1, 1], [0, 0]),
    ];
    const eighths = Math.round((Math.atan2(y - centerY, x - centerX) * 4) / Math.PI);
    return `${["ew", "nwse", "ns", "nesw"][(eighths + 8) % 4]}-resize`;
  }

  const spot = selection.face?.spots[findDragged(point, hovered)];
  const can = spot && !news.isStale ? (selection.face?.elements[spot.element].can ?? []) : [];
  return can[0] || can[1] ? "move" : "";
}

/**
 * @param {Drag} drag
 * @param {PointerEvent} event
 */
function pullTo({ chosen: { spot, element }, from, handle, lines }, event) {
  const [start, end] = [from, findPoint(event)].map((point) => transform(invert(spot.matrix), point));
  const loose = [end[0] - start[0], end[1] - start[1]];

  // A hand that means to go straight wavers a little.
  const by = /** @type {Point} */ (
    loose.map((distance, axis) => {
      const isLesser = Math.abs(distance) < Math.abs(loose[1 - axis]);
      const isStill = Math.abs(distance) * getStageZoom() < SLACK || (event.shiftKey && isLesser);
      return isStill || !(handle || element.can[axis]) ? 0 : distance;
    })
  );

  const magnets = { lines, reach: event.altKey ? 0 : MAGNET / getStageZoom(), step: event.altKey ? FREE_STEP : STEP };
  const rest = handle ? resize(spot, handle, by, magnets) : move(spot, by, magnets);
  metLines = rest.lines;
  draftBox(rest.box);
}

/** @param {Drag} drag */
function findObstacle({ chosen: { element, part }, handle, isOnGround }) {
  if (news.isStale) return STALE;
  if (!(handle || element.can[0] || element.can[1])) return element.why;
  return isOnGround ? GROUND + (part.kind === "board" ? CELLS : "") : undefined;
}

/** @param {PointerEvent} event */
function follow(event) {
  const point = findPoint(event);
  if (!drag) {
    hover(listUnder(point)[0] ?? -1);
    mat.style.cursor = findCursor(point, findHandle(point));
    return;
  }
  if (!drag.hasMoved && Math.hypot(point[0] - drag.from[0], point[1] - drag.from[1]) * getStageZoom() < SLACK) return;

  const obstacle = findObstacle(drag);
  if (obstacle) {
    toast(obstacle);
    cancelDrag();
    return;
  }
  drag.hasMoved = true;
  pullTo(drag, event);
}

/** @param {PointerEvent} event */
function release(event) {
  if (drag?.hasMoved) {
    saveDraft();
  } else if (drag) {
    select(drag.clicked);
    pickedOut = event.altKey ? drag.clicked : -1;
  }
  drag = null;
  metLines = [];
  paintOverlay();
}

/** Returns whether there was one. */
export function cancelDrag() {
  if (!drag) return false;
  if (drag.hasMoved) dropDraft();
  drag = null;
  metLines = [];
  return true;
}

/**
 * @param {Point} way On the screen.
 * @param {number} steps
 * @param {boolean} resizes
 */
export function nudgeChosen(way, steps, resizes) {
  const chosen = getChosen();
  if (!chosen || drag) return;

  const { spot, element } = chosen;
  const [a, b, c, d] = invert(spot.matrix);
  const local = resizes ? way : transform([a, b, c, d, 0, 0], way);
  const axis = Math.abs(local[0]) > Math.abs(local[1]) ? 0 : 1;
  if (news.isStale || !element.can[resizes ? axis + 2 : axis]) {
    toast(news.isStale ? STALE : element.why);
    return;
  }

  /** @type {Rect} */
  let box = [...chosen.box];
  const lines = listLines(chosen.face, spot, chosen.part)[axis];
  if (resizes) {
    /** @type {Point} */
    const size = [box[2], box[3]];
    const keepsCenter = spot.isCentered || spot.rotate !== 0;
    const marks = { edges: keepsCenter ? [] : [box[axis] + size[axis]], centers: [] };
    size[axis] = Math.max(STEP, size[axis] + nudge(size[axis], steps * way[axis], marks, lines));
    box = withSize(spot, box, keepsCenter ? [0, 0] : [1, 1], size);
  } else {
    const offset = spot.isCentered ? box[axis + 2] / 2 : 0;
    const marks = listMarks(spot, box[axis], box[axis + 2]);
    box[axis] += nudge(box[axis] + offset, steps * Math.sign(local[axis]), marks, lines);
  }
  draftBox(box);
  saveDraft(KEY_REST);
}

mat.addEventListener("pointerdown", press);
mat.addEventListener("pointermove", follow);
mat.addEventListener("pointerup", release);
mat.addEventListener("pointercancel", cancelDrag);
mat.addEventListener("pointerleave", () => hover(-1));
