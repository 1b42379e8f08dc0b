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
let faceShownAt = 0;
/** @type {number | undefined} */
let spotToChoose;
let saving = Promise.resolve();
let saveTimer = 0;
/** @type {Set<Draft>} That wait for an earlier one to be saved. */
const queued = new Set();

/** @param {Face} face */
function listSpotKeys(face) {
  const seen = new Map();
  return face.spots.map((spot) => {
    const { id, kind, label, source } = face.elements[spot.element];
    const name = id ?? `${kind} ${label} ${source.text}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  });
}

/** @param {number} spot */
function chooseSpot(spot) {
  selection.spot = selection.face?.spots[spot] ? spot : -1;
  chosenKey = selection.face ? (listSpotKeys(selection.face)[spot] ?? "") : "";
}

/** @param {number} spot -1 for none. */
export function select(spot) {
  if (spot !== selection.spot && saveTimer) saveDraft();
  chooseSpot(spot);
  changed();
}

/** @param {number} spot Is chosen on the face that is about to open. */
export function selectOnArrival(spot) {
  spotToChoose = spot;
  asked.key = "";
}

/**
 * What the chosen element became when its text was edited: the nearest of its kind whose text is new.
 * @param {Face} old
 * @param {Face} face
 */
function findEdited(old, face) {
  const [oldKeys, keys] = [new Set(listSpotKeys(old)), listSpotKeys(face)];
  const { kind } = old.elements[old.spots[selection.spot].element];
  const edited = face.spots.flatMap((spot, index) =>
    face.elements[spot.element].kind === kind && !oldKeys.has(keys[index]) ? [index] : [],
  );
  return edited.sort((a, b) => Math.abs(a - selection.spot) - Math.abs(b - selection.spot))[0] ?? -1;
}

/**
 * @param {Face} face
 * @param {number} [known] The chosen spot, where it is sure.
 */
function takeFace(face, known = spotToChoose) {
  const old = selection.face;
  const same = listSpotKeys(face).indexOf(chosenKey);
  const isSaved = old !== null && selection.spot >= 0 && faceShownAt !== news.generation;
  const spot = known ?? (same < 0 && isSaved ? findEdited(old, face) : -1);

  // An element that this card lacks is chosen again on the next that has it.
  Object.assign(selection, { face, spot: same });
  if (known !== undefined || spot >= 0) chooseSpot(spot);
  faceShownAt = news.generation;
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
  queued.delete(draft);
  try {
    if (box.some((length, i) => Math.abs(length - face.spots[spot].box[i]) > 0.004)) {
      const moved = await (await post("move", { spot, box, seal: face.seal }, draft.name)).json();

      // Our own save is no conflict for what was begun meanwhile, and it keeps the numbers of the spots.
      for (const other of [draft, selection.draft, ...queued]) if (other?.face.seal === face.seal) other.face = moved;
      if (JSON.stringify(draft.name) === JSON.stringify(faceName)) takeFace(moved, selection.spot);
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
  if (!draft || delay > 0) return;

  queued.add(draft);
  saving = saving.then(() => send(draft));
}

/** @param {"undo" | "redo"} step */
export function stepHistory(step) {
  if (saveTimer) saveDraft();
  saving = saving.then(() => post(step)).then(() => {}, toast);
}
