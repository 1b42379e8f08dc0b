// The elements of the open face, the one that is chosen, and its way to the user's file.
import { toast } from "./dom.js";
import { getPart, nameFace, nameView, showsSheets } from "./items.js";
import { ask, post } from "./server.js";
import { changed, news } from "./state.js";

/** @import { Item } from "./items.js" */
/** @import { Face, Rect } from "./types.js" */

/**
 * @typedef {object} Draft A box that is not in the file yet.
 * @property {Face} face In which it was begun; a save since then makes the server refuse it.
 * @property {number} spot
 * @property {Rect} box
 * @property {ReturnType<typeof nameFace>} name
 */

export const selection = {
  face: /** @type {Face | null} */ (null),
  spot: -1,
  draft: /** @type {Draft | null} */ (null),
};

/** @type {ReturnType<typeof nameFace> | null} */
let faceName = null;
let asked = { view: "", side: 0, key: "" };
/** Names the chosen element on other cards too, and after a save. */
let chosenKey = "";
/** @type {number | undefined} */
let spotToChoose;
let saving = Promise.resolve();
let saveTimer = 0;

/** @param {Face} face */
function listSpotKeys(face) {
  const seen = new Map();
  return face.spots.map((spot) => {
    const { id, kind, label } = face.elements[spot.element];
    const name = id ?? `${kind} ${label}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  });
}

/** @param {number} spot -1 for none. */
export function select(spot) {
  if (spot !== selection.spot && saveTimer) saveDraft();
  selection.spot = selection.face?.spots[spot] ? spot : -1;
  chosenKey = selection.face ? (listSpotKeys(selection.face)[spot] ?? "") : "";
  changed();
}

/** @param {number} spot Is chosen on the face that is about to open. */
export function selectOnArrival(spot) {
  spotToChoose = spot;
  asked.key = "";
}

/** @param {Face} face */
function takeFace(face) {
  const isAlike = selection.face?.spots.length === face.spots.length && selection.face.seal !== face.seal;
  const [before, same] = [selection.spot, listSpotKeys(face).indexOf(chosenKey)];
  selection.face = face;
  selection.spot = same;

  if (spotToChoose !== undefined) select(spotToChoose);
  else if (same < 0 && isAlike && before >= 0) select(before);
  spotToChoose = undefined;
  changed();
}

/** @param {Item | undefined} item The open one. */
export function followItem(item) {
  faceName = item && !item.isMissing && !showsSheets() ? nameFace(item) : null;
  const key = faceName ? `${JSON.stringify(faceName)} ${news.generation}` : "";
  if (key === asked.key && (faceName || !selection.face)) return;

  const now = { view: nameView(), side: faceName?.side ?? 0, key };
  const isOtherCard = key.split(" ")[0] !== asked.key.split(" ")[0];
  if (!faceName || now.view !== asked.view || now.side !== asked.side) chosenKey = "";
  if (!faceName || chosenKey === "" ? isOtherCard : isOtherCard && news.isStale)
    Object.assign(selection, { face: null, spot: -1 });
  asked = now;

  if (faceName && !news.isStale)
    ask("elements", faceName).then(
      (face) => asked === now && takeFace(face),
      () => {},
    );
}

export function getChosen() {
  const { face, draft } = selection;
  const spot = face?.spots[selection.spot];
  const part = getPart();
  if (!face || !spot || !part) return undefined;
  return {
    face,
    spot,
    part,
    element: face.elements[spot.element],
    box: draft?.spot === selection.spot ? draft.box : spot.box,
  };
}

/** @param {Rect} box */
export function draftBox(box) {
  const { face, spot, draft } = selection;
  if (draft?.spot === spot) draft.box = box;
  else if (face && faceName) selection.draft = { face, spot, box, name: faceName };
  changed();
}

export function dropDraft() {
  selection.draft = null;
  changed();
}

/** @param {Draft} draft */
async function send(draft) {
  const { box, spot, face } = draft;
  try {
    if (box.some((length, i) => Math.abs(length - face.spots[spot].box[i]) > 0.004)) {
      draft.face = await (await post("move", { spot, box, seal: face.seal }, draft.name)).json();
      if (JSON.stringify(draft.name) === JSON.stringify(faceName)) takeFace(draft.face);
    }
    if (selection.draft === draft && draft.box === box) dropDraft();
  } catch (error) {
    toast(error);
    dropDraft();
  }
}

/** @param {number} [delay] For further keys to join it, in milliseconds. */
export function saveDraft(delay = 0) {
  const { draft } = selection;
  clearTimeout(saveTimer);
  saveTimer = delay > 0 ? setTimeout(() => saveDraft(), delay) : 0;
  if (draft && delay === 0) saving = saving.then(() => send(draft));
}

/** @param {"undo" | "redo"} step */
export function stepHistory(step) {
  if (saveTimer) saveDraft();
  saving = saving.then(() => post(step)).then(() => {}, toast);
}
