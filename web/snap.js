// Where a dragged box comes to rest: on a guide or a neighbour that is near, and else on a half millimetre.
// All of it is in the coordinates of the element's own numbers, so that those come out round.
import { CORNERS, boundsOf, cornersOf, invert, liesIn, transform, turn } from "./geometry.js";

/** @import { Face, Part, Point, Rect, Spot } from "./types.js" */
/** @typedef {{edges: number[], centers: number[]}[]} Lines For each axis. An edge meets only edges. */
/** @typedef {{lines: Lines, reach: number, step: number}} Magnets */
/** @typedef {{box: Rect, lines: [axis: number, at: number][]}} Rest */

export const STEP = 0.5;
const SMALLEST = 0.5;
/** What is all but on a line or a step, as after rounding to another unit, counts as on it. */
const NEAR = 0.06;
const KINDS = /** @type {const} */ (["edges", "centers"]);

/**
 * @param {Face} face
 * @param {Spot} spot
 * @param {Part} part
 */
export function listLines(face, spot, part) {
  const guides = (part.isCut ? [0, -part.safe, part.bleed] : [0]).map((by) =>
    CORNERS.map(
      ([x, y]) => /** @type {Point} */ ([(part.width * (x + 1)) / 2 + x * by, (part.height * (y + 1)) / 2 + y * by]),
    ),
  );
  const neighbours = face.spots.filter((other) => other.ink && !liesIn(face, other.element, spot.element));

  const inward = invert(spot.matrix);
  /** @type {Lines} */
  const lines = [0, 1].map(() => ({ edges: [], centers: [] }));
  for (const corners of [...guides, ...neighbours.map((other) => cornersOf(other))]) {
    const points = corners.map((corner) => transform(inward, corner));
    const isUpright = [0, 1].some((axis) => Math.abs(points[0][axis] - points[1][axis]) < 0.001);
    const box = boundsOf(points);
    for (const axis of [0, 1]) {
      if (isUpright) lines[axis].edges.push(box[axis], box[axis] + box[axis + 2]);
      lines[axis].centers.push(box[axis] + box[axis + 2] / 2);
    }
  }
  return lines;
}

/**
 * By how much to shift along one axis, so that one of `marks` meets a line, or else `origin` the grid.
 * @param {Magnets} magnets
 * @param {number} axis
 * @param {Lines[0]} marks
 * @param {number} origin
 * @param {Rest["lines"]} met Takes the line.
 */
function pull({ lines, reach, step }, axis, marks, origin, met) {
  let best = { by: Math.round(origin / step) * step - origin, distance: reach, line: NaN };
  for (const kind of KINDS)
    for (const line of lines[axis][kind])
      for (const mark of marks[kind])
        if (Math.abs(line - mark) < best.distance) best = { by: line - mark, distance: Math.abs(line - mark), line };

  if (!Number.isNaN(best.line)) met.push([axis, best.line]);
  return best.by;
}

/** @type {(spot: Spot, start: number, size: number) => Lines[0]} What of a box can meet a line, along one axis. */
export const listMarks = (spot, start, size) => ({
  edges: spot.rotate % 180 === 0 ? [start, start + size] : [],
  centers: [start + size / 2],
});

/**
 * @param {Spot} spot
 * @param {Point} by An axis with 0 stays as it is.
 * @param {Magnets} magnets
 * @returns {Rest}
 */
export function move(spot, by, magnets) {
  /** @type {Rest} */
  const rest = { box: [...spot.box], lines: [] };
  for (const axis of [0, 1].filter((axis) => by[axis] !== 0)) {
    const [start, size] = [spot.box[axis] + by[axis], spot.box[axis + 2]];
    const marks = listMarks(spot, start, size);
    rest.box[axis] = start + pull(magnets, axis, marks, spot.isCentered ? start + size / 2 : start, rest.lines);
  }
  return rest;
}

/**
 * Gives a box another size, while the side or corner opposite `handle` stays where it is on the face.
 * @param {Spot} spot
 * @param {Rect} box
 * @param {Point} handle
 * @param {Point} size
 * @returns {Rect}
 */
export function withSize(spot, [x, y, width, height], handle, size) {
  const [dx, dy] = turn([(handle[0] * (size[0] - width)) / 2, (handle[1] * (size[1] - height)) / 2], spot.rotate);
  return [x + (width - size[0]) / 2 + dx, y + (height - size[1]) / 2 + dy, size[0], size[1]];
}

/**
 * @param {Spot} spot
 * @param {Point} handle From -1 to 1 on each axis.
 * @param {Point} by
 * @param {Magnets} magnets
 * @returns {Rest}
 */
export function resize(spot, handle, by, magnets) {
  const along = turn(by, -spot.rotate);
  /** @type {Rest["lines"]} */
  const lines = [];
  /** @type {Point} */
  const size = [spot.box[2], spot.box[3]];

  for (const axis of [0, 1].filter((axis) => handle[axis] !== 0 && Math.abs(along[axis]) > 1e-6)) {
    const edge = spot.box[axis] + (handle[axis] > 0 ? size[axis] : 0) + along[axis];
    const loose = size[axis] + handle[axis] * along[axis];
    const marks = { edges: spot.rotate === 0 ? [edge] : [], centers: [] };
    const pulled = pull(magnets, axis, marks, handle[axis] * loose, lines);
    size[axis] = Math.max(Math.min(SMALLEST, size[axis]), loose + handle[axis] * pulled);
  }
  return { box: withSize(spot, spot.box, handle, size), lines };
}

/**
 * By how much a key changes a value: to a multiple of a step. A single step stops where a mark meets a line.
 * @param {number} value
 * @param {number} steps
 * @param {Lines[0]} marks That move with the value.
 * @param {Lines[0]} lines
 */
export function nudge(value, steps, marks, lines) {
  const from = steps > 0 ? Math.floor((value + NEAR) / STEP) : Math.ceil((value - NEAR) / STEP);
  let by = (from + steps) * STEP - value;
  if (Math.abs(steps) > 1) return by;

  for (const kind of KINDS)
    for (const line of lines[kind])
      for (const mark of marks[kind]) {
        const ahead = (line - mark) * steps;
        if (ahead > NEAR && ahead < Math.abs(by) - NEAR) by = line - mark;
      }
  return by;
}
