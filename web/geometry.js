// Boxes, matrices, and what lies under a point.

/** @import { Face, Matrix, Point, Rect, Spot } from "./types.js" */

/** @type {(matrix: Matrix, point: Point) => Point} */
export const transform = ([a, b, c, d, e, f], [x, y]) => [a * x + c * y + e, b * x + d * y + f];

/** @type {(matrix: Matrix) => Matrix} */
export function invert([a, b, c, d, e, f]) {
  const k = 1 / (a * d - b * c);
  return [d * k, -b * k, -c * k, a * k, (c * f - d * e) * k, (b * e - a * f) * k];
}

/** @type {(point: Point, degrees: number) => Point} */
export function turn([x, y], degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/**
 * A point of a box on the face.
 * @param {Spot} spot
 * @param {Rect} box
 * @param {Point} at From -1 at its left or top edge to 1 at the other.
 */
export function pointOf(spot, [x, y, width, height], [across, down]) {
  const [dx, dy] = turn([(across * width) / 2, (down * height) / 2], spot.rotate);
  return transform(spot.matrix, [x + width / 2 + dx, y + height / 2 + dy]);
}

/** @type {Point[]} */
export const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** @type {(spot: Spot, box?: Rect) => Point[]} */
export const cornersOf = (spot, box = spot.box) => CORNERS.map((corner) => pointOf(spot, box, corner));

/** @type {(points: Point[]) => Rect} */
export function boundsOf(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

/** @type {(rect: Rect, point: Point, slack: number) => boolean} */
const holds = ([left, top, width, height], [x, y], slack) =>
  x >= left - slack && x <= left + width + slack && y >= top - slack && y <= top + height + slack;

/** @type {(spot: Spot, point: Point, slack: number) => boolean} */
export function isUnder(spot, point, slack) {
  const [x, y, width, height] = spot.box;
  const [localX, localY] = transform(invert(spot.matrix), point);
  const fromCenter = turn([localX - x - width / 2, localY - y - height / 2], -spot.rotate);
  return holds([-width / 2, -height / 2, width, height], fromCenter, slack);
}

/** @type {(face: Face, inner: number, outer: number) => boolean} Whether an element is, or lies in, another. */
export function liesIn(face, inner, outer) {
  while (inner >= 0 && inner !== outer) inner = face.elements[inner].group;
  return inner === outer;
}

/**
 * The spots under a point, the likeliest first: the smallest, so that a frame over all hides nothing.
 * @param {Face} face
 * @param {Point} point
 * @param {number} slack By which a thin line may be missed.
 */
export function listSpotsAt(face, point, slack) {
  const found = [];
  for (const [index, spot] of face.spots.entries()) {
    if (!isUnder(spot, point, slack)) continue;

    const { isGroup } = face.elements[spot.element];
    const [, , width, height] = spot.ink && !isGroup && holds(spot.ink, point, slack) ? spot.ink : spot.box;
    const area = Math.min((width + slack) * (height + slack), (spot.box[2] + slack) * (spot.box[3] + slack));
    found.push({ index, area: Math.round(area * (spot.ink ? 1 : 4) * (isGroup ? 1.5 : 1)) });
  }
  return found.sort((a, b) => a.area - b.area || b.index - a.index).map(({ index }) => index);
}
