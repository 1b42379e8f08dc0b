// The panel beside an open face: the chosen element with its source, the card's row, and all elements.
import { buttonById, byId, inputById, make, mm, refill, setText, toast } from "./dom.js";
import { hover, pickOut } from "./editor.js";
import { boundsOf, cornersOf } from "./geometry.js";
import { draftBox, getChosen, saveDraft, selection } from "./selection.js";
import { changed, news } from "./state.js";

/** @import { Face, FaceElement, Rect, Source } from "./types.js" */

const INDENT = 12;
const LONGEST = 5000;
/** @type {Record<string, number>} */
const UNITS = { "": 1, mm: 1, cm: 10, in: 25.4, pt: 25.4 / 72 };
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
  const aliases = element.isShared ? " An alias takes these numbers, so what has it moves too." : "";
  setText("box-note", `In millimetres${shift}.${override}${aliases}`);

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
  const lines = face.elements.map(({ source }) => (source.file === null ? "" : `line ${source.line}`));
  refill(list, [firstSpots, depths, lines, face.elements.map(nameElement)], () =>
    face.elements.map((element, index) => {
      const button = make(
        "button",
        "",
        make("span", "faint", nameKind(element)),
        make("span", "name", nameElement(element)),
        make("span", "faint line", lines[index]),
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

/** @param {Face} face */
function invite({ elements }) {
  if (elements.length === 0) return "Nothing here is drawn by an element.";
  const drag = elements.some(({ can }) => can.some(Boolean)) ? " Drag it, and its numbers change in your file." : "";
  return `Click an element to see where it is typed.${drag}`;
}

/** Of the last face, so that the panel does not flicker while the next is on its way. */
let hasContent = true;

/** @param {boolean} isShown */
export function paintInspector(isShown) {
  const { face } = selection;
  const chosen = getChosen();
  if (face) hasContent = face.elements.length > 0 || Boolean(face.row?.cells.length);
  byId("inspector").hidden = !isShown || !hasContent;
  byId("nothing-chosen").hidden = Boolean(chosen);
  byId("chosen").hidden = !chosen;
  byId("row").hidden = !face?.row?.cells.length;
  byId("outline").hidden = !face?.elements.length;

  setText("invitation", face ? invite(face) : "");
  if (chosen) paintChosen(chosen);
  if (face) paintElements(face);
  if (face?.row) paintRow(face.row);
}

/**
 * @param {number} index Of x, y, width and height.
 * @param {string} text
 */
function takeTyped(index, text) {
  const chosen = getChosen();
  if (!chosen) return;

  const [, number, unit] = /^([-+]?\d*[.,]?\d+)\s*(|mm|cm|in|pt)$/.exec(text.trim().toLowerCase()) ?? [];
  const length = number === undefined ? NaN : Number(number.replace(",", ".")) * UNITS[unit];
  const isLine = chosen.element.kind === "shape" && chosen.element.label === "line";
  if (Number.isNaN(length)) {
    toast(`“${text}” is no length. Type one such as 12.5 or 0.5in.`);
  } else if (Math.abs(length) > LONGEST) {
    toast("A length is at most 5 m.");
  } else if (index >= 2 && (length < 0 || (length === 0 && !isLine))) {
    toast("A width or a height must be more than 0.");
  } else {
    draftBox(/** @type {Rect} */ (chosen.box.map((old, i) => (i === index ? length : old))));
    saveDraft();
  }
}

for (const [index, field] of fields.entries()) {
  field.addEventListener("input", () => (field.dataset.typed = "yes"));
  field.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    delete field.dataset.typed;
    changed();
  });
  field.addEventListener("change", () => {
    if (field.dataset.typed) takeTyped(index, field.value);
    delete field.dataset.typed;
    changed();
  });
}
