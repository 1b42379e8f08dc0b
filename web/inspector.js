// The panel beside an open face: the chosen element with its source, the card's row, and all elements.
import { buttonById, byId, inputById, make, mm, refill, setText } from "./dom.js";
import { hover, pickOut } from "./editor.js";
import { boundsOf, cornersOf } from "./geometry.js";
import { draftBox, getChosen, saveDraft, selection } from "./selection.js";
import { changed, news } from "./state.js";

/** @import { Face, FaceElement, Rect, Source } from "./types.js" */

const INDENT = 12;
const fields = [0, 1, 2, 3].map((index) => inputById(`box-${index}`));

/** @param {FaceElement} element */
const nameElement = ({ id, label, kind }) => id ?? (label || kind);

/** @param {FaceElement} element */
const nameKind = ({ id, label, kind }) => (id !== null || label ? kind : "");

/**
 * @param {Source} source
 * @param {string} role
 */
function makeSource({ file, line, text, isBundled }, role) {
  const place = file === null ? "Laid out by pnpgen" : make("span", "place", `${file}:${line}`);
  return [make("p", "", place, make("span", "faint", isBundled ? " bundled" : role)), make("pre", "", text)];
}

/**
 * @param {Face} face
 * @param {FaceElement} element
 */
function findMovableGroup(face, element) {
  let group = element.group;
  while (group >= 0 && !face.elements[group].can[0] && !face.elements[group].can[1]) group = face.elements[group].group;
  return group;
}

/** @param {NonNullable<ReturnType<typeof getChosen>>} chosen */
function paintChosen({ face, spot, element, box }) {
  refill(byId("element-name"), element, () => [new Text(nameElement(element)), make("span", "", nameKind(element))]);
  for (const [index, field] of fields.entries()) {
    if (field !== document.activeElement || !field.dataset.typed) field.value = mm(box[index]);
    field.disabled = !element.can[index] || news.isStale;
  }

  const onPiece = boundsOf(cornersOf({ ...spot, rotate: 0 }, box));
  const isShifted = Math.abs(onPiece[0] - box[0]) + Math.abs(onPiece[1] - box[1]) > 0.005;
  const shift = isShifted
    ? `, where its numbers count from; on the piece it lies at ${mm(onPiece[0])}, ${mm(onPiece[1])}`
    : "";
  const override =
    element.overrideIn && !element.override ? ` Moving it adds an override to ${element.overrideIn}.` : "";
  setText("box-note", `In millimetres${shift}.${override}`);

  const group = element.can[0] || element.can[1] ? -1 : findMovableGroup(face, element);
  byId("why").hidden = element.why === undefined;
  setText("why-text", element.why ?? "");
  byId("choose-group").hidden = group < 0;
  setText("choose-group", group < 0 ? "" : `Choose its group, ${nameElement(face.elements[group])}`);
  buttonById("choose-group").onclick = () => pickOnStage(face.spots.findIndex((other) => other.element === group));

  refill(byId("sources"), [element.source, element.override], () => [
    ...makeSource(element.source, ""),
    ...(element.override ? makeSource(element.override, " override") : []),
  ]);
}

/** @param {number} spot */
function pickOnStage(spot) {
  pickOut(spot);
  byId("stage").focus({ preventScroll: true });
}

/** @param {Face} face */
function paintElements(face) {
  const firstSpots = face.elements.map((_, index) => face.spots.findIndex((spot) => spot.element === index));
  const depths = /** @type {number[]} */ ([]);
  for (const { group } of face.elements) depths.push(group < 0 ? 0 : depths[group] + 1);

  const list = byId("element-list");
  refill(list, [firstSpots, depths, face.elements.map(nameElement)], () =>
    face.elements.map((element, index) => {
      const button = make(
        "button",
        "",
        make("span", "faint", nameKind(element)),
        make("span", "", nameElement(element)),
      );
      button.style.paddingLeft = `${6 + INDENT * Math.min(depths[index], 10)}px`;
      button.addEventListener("click", () => pickOnStage(firstSpots[index]));
      button.addEventListener("pointerenter", () => hover(firstSpots[index]));
      button.addEventListener("pointerleave", () => hover(-1));
      return button;
    }),
  );
  for (const [index, button] of [...list.children].entries())
    button.setAttribute("aria-current", String(index === face.spots[selection.spot]?.element));
}

/** @param {NonNullable<Face["row"]>} row */
function paintRow({ file, number, unit, cells }) {
  setText("row-place", [file, number > 0 ? `${unit} ${number}` : null].filter(Boolean).join(", "));
  refill(byId("row-cells"), cells, () =>
    cells.flatMap(([column, value]) => [make("dt", "", column), make("dd", "", value)]),
  );
}

/** @param {boolean} isShown */
export function paintInspector(isShown) {
  const { face } = selection;
  const chosen = getChosen();
  byId("inspector").hidden = !isShown;
  byId("nothing-chosen").hidden = Boolean(chosen);
  byId("chosen").hidden = !chosen;
  byId("row").hidden = !face?.row?.cells.length;
  byId("outline").hidden = !face?.elements.length;

  const isBare = face?.elements.length === 0;
  setText(
    "invitation",
    isBare
      ? "Nothing here is drawn by an element."
      : "Click an element to see where it is typed. Drag it, and its numbers change in your file.",
  );
  if (chosen) paintChosen(chosen);
  if (face) paintElements(face);
  if (face?.row) paintRow(face.row);
}

for (const [index, field] of fields.entries()) {
  field.addEventListener("input", () => (field.dataset.typed = "yes"));
  field.addEventListener("change", () => {
    const chosen = getChosen();
    delete field.dataset.typed;
    changed();
    if (!chosen || !field.checkValidity() || Number.isNaN(field.valueAsNumber)) return;

    draftBox(/** @type {Rect} */ (chosen.box.map((length, i) => (i === index ? field.valueAsNumber : length))));
    saveDraft();
  });
}
