// The faces or sheets that the user's place stands for.
import { count } from "./dom.js";
import { PRINT, news, place, search, switches } from "./state.js";

/** @import { Message, Part, Section } from "./types.js" */

/**
 * @typedef {object} Item
 * @property {string} key Names it from one save to the next, on either side.
 * @property {string} label
 * @property {string} note
 * @property {number} index Of its piece or page.
 * @property {boolean} isMissing It has no such side.
 * @property {number} hash Of its row.
 */

/**
 * @typedef {object} Shelf Items of one size.
 * @property {string} title
 * @property {string} note
 * @property {number} width
 * @property {number} height
 * @property {number} bleed That shows.
 * @property {number} columns 0 for as many as fit.
 * @property {Item[]} items
 */

/** @returns {Part | undefined} */
export function getPart() {
  return place.part === PRINT ? undefined : (news.parts.find((part) => part.key === place.part) ?? news.parts[0]);
}

export const showsSheets = () => place.part === PRINT || place.showsSheets;
export const getPrintedSheets = () => news.chosenSheets ?? news.sheets;

/** @param {Part | undefined} part */
export const findSection = (part) => news.sheets?.sections.find((section) => section.parts.includes(part?.key ?? ""));

/** @param {Part} part */
const hasBacks = (part) => part.pieces.some(([, copies, hasBack]) => copies > 0 && hasBack);

/** @type {WeakMap<Part, string[]>} */
const keysOfParts = new WeakMap();

/**
 * A card goes by its name, so that it stays open when rows move.
 * @param {Part} part
 */
export function listKeys(part) {
  const known = keysOfParts.get(part);
  if (known) return known;

  const seen = new Map();
  const keys = part.pieces.map(([name], index) => {
    if (part.role !== "cards") return String(index + 1);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name}~${seen.get(name)}`;
  });
  keysOfParts.set(part, keys);
  return keys;
}

/**
 * @param {Part} part
 * @returns {Shelf}
 */
function shelvePieces(part) {
  const keys = listKeys(part);
  const items = [];
  for (const [index, [name, copies, hasBack, hash]] of part.pieces.entries()) {
    if (copies === 0 || (search.found && !search.found.has(keys[index]) && keys[index] !== place.open)) continue;

    const isPage = part.role === "pages";
    const label = isPage ? `Page ${index + 1}` : (name ?? "");
    const note = copies > 1 ? `× ${copies}` : "";
    items.push({ key: keys[index], label, note, index, hash, isMissing: getSide() === 1 && !hasBack });
  }

  const bleed = switches.bleed ? part.bleed : 0;
  return { title: "", note: "", width: part.width, height: part.height, bleed, columns: 0, items };
}

/**
 * @param {Section} section
 * @returns {Shelf}
 */
function shelveSheets(section) {
  const isWhole = place.part === PRINT;
  const columns = isWhole ? 0 : section.columns;
  const hasBoth = new Set(section.pages.map(([, , side]) => side)).size > 1;
  const onlySide = columns > 0 ? getSide() : switches.light ? 0 : -1;

  const items = section.pages
    .filter(([page, , side]) => !hasBoth || onlySide < 0 || side === onlySide || String(page + 1) === place.open)
    .map(([page, sheet, side]) => ({
      key: String(page + 1),
      label: isWhole ? `Page ${page + 1}` : `${columns > 0 ? "Tile" : "Sheet"} ${sheet + 1}`,
      note: hasBoth && (columns === 0 || canTurn()) ? ["front", "back"][side] : "",
      index: page,
      hash: 0,
      isMissing: false,
    }));
  const title = isWhole ? (section.title ?? "") : "";
  const [width, height] =
    section.isTurned && !isWhole ? [section.height, section.width] : [section.width, section.height];
  return { title, note: count(section.sheets, "sheet"), width, height, bleed: 0, columns, items };
}

/** Whether the view has a front and a back to choose from. */
export function canTurn() {
  const part = getPart();
  if (!part || !hasBacks(part)) return false;
  return !place.showsSheets || (place.open === "" && (findSection(part)?.columns ?? 0) > 0);
}

/** @type {{sources: unknown[], side: number, shelves: Shelf[]}} */
let made = { sources: [], side: 0, shelves: [] };

export const getSide = () => made.side;

export function listShelves() {
  const sources = [
    news.parts,
    news.sheets,
    news.chosenSheets,
    search.found,
    switches.bleed,
    switches.light,
    ...Object.values(place),
  ];
  if (sources.every((source, i) => source === made.sources[i])) return made.shelves;

  made = { sources, side: canTurn() ? place.side : 0, shelves: [] };
  const part = getPart();
  const section = findSection(part);
  if (place.part === PRINT) made.shelves = getPrintedSheets()?.sections.map(shelveSheets) ?? [];
  else if (place.showsSheets) made.shelves = section ? [shelveSheets(section)] : [];
  else if (part) made.shelves = [shelvePieces(part)];
  return made.shelves;
}

let lastOpen = { part: "", key: "", position: 0 };

/** The item that is shown by itself. After a card is renamed, that is the one in its place. */
export function findOpen() {
  const shelves = listShelves();
  const isSingle = !showsSheets() && getPart()?.role === "single";
  if (place.open === "" && !isSingle) return undefined;

  const all = shelves.flatMap((shelf) => shelf.items);
  let position = all.findIndex((item) => item.key === place.open);
  if (position < 0 && lastOpen.part === place.part && lastOpen.key === place.open) position = lastOpen.position;
  position = Math.max(0, Math.min(position, all.length - 1));
  lastOpen = { part: place.part, key: place.open, position };

  const shelf = shelves.find(({ items }) => items.includes(all[position]));
  return shelf && { shelf, item: all[position], position, all };
}

/** Differs wherever other items are shown. */
export const nameView = () => `${getPart()?.key ?? PRINT} ${showsSheets()}`;

/**
 * The numbers by which the server knows a face.
 * @param {Item} item
 */
export function nameFace(item) {
  return { part: news.parts.findIndex((part) => part === getPart()), piece: item.index, side: getSide() };
}

/**
 * @param {Part} part
 * @param {Message} message
 */
export function listFaultyPieces(part, message) {
  const pieces = part.firstOrder < 0 ? [] : message.cards.map((order) => order - part.firstOrder);
  return pieces.filter((piece) => piece >= 0 && piece < part.pieces.length);
}

/** @type {WeakMap<Part, {messages: unknown, faults: Map<number, Message[]>}>} */
const faultsOfParts = new WeakMap();

/**
 * The messages on each piece, gravest first. A plain note is no fault.
 * @param {Part} part
 */
export function findFaults(part) {
  const known = faultsOfParts.get(part);
  if (known?.messages === news.messages) return known.faults;

  /** @type {Map<number, Message[]>} */
  const faults = new Map();
  for (const message of news.messages.list.filter(({ severity }) => severity !== "note"))
    for (const piece of listFaultyPieces(part, message)) faults.set(piece, [...(faults.get(piece) ?? []), message]);
  faultsOfParts.set(part, { messages: news.messages, faults });
  return faults;
}
