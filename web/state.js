// All that the page shows follows from these objects. Change them, and call `changed`.
import { byId, toast } from "./dom.js";
import { post } from "./server.js";

/** @type {import("./types.js").News & {isGone: boolean}} */
export const news = {
  version: 0,
  generation: 0,
  isGone: false,
  isStale: false,
  isChecking: false,
  canUndo: false,
  canRedo: false,
  title: "pnpgen",
  parts: [],
  choices: {},
  offered: { paper: [], sides: [], pages: [], lang: [], translated: [] },
  print: { file: "", command: "", language: "en", savesInk: false, hasOnly: false },
  sheets: null,
  chosenSheets: null,
  messages: { list: [], total: 0 },
};

/** In place of a part's key: the sheets of the PDF. */
export const PRINT = "/print";

/** Where the user is. The address holds it, so that reloading and going back work. */
export const place = { part: "", showsSheets: false, open: "", side: 0 };

export const switches = { cut: false, bleed: false, safe: false, grey: false, light: false };

/** `found` holds the keys of the cards that match; it is null without a search. */
export const search = { words: "", found: /** @type {Set<string> | null} */ (null) };

/** @type {(() => void)[]} */
const painters = [];
let isDue = false;

/** @param {() => void} painter */
export const onChange = (painter) => painters.push(painter);

export function changed() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const paint of painters) paint();
  });
}

export function readAddress() {
  const saved = new URLSearchParams(location.hash.slice(1));
  place.part = saved.get("part") ?? "";
  place.showsSheets = saved.has("sheets");
  place.open = saved.get("open") ?? "";
  place.side = saved.has("back") ? 1 : 0;
  changed();
}

/** @param {Partial<typeof place>} target */
export function go(target) {
  const nameView = () => `${place.part} ${place.showsSheets} ${place.open === ""}`;
  const before = nameView();
  if (target.part !== undefined && target.part !== place.part) Object.assign(search, { words: "", found: null });
  Object.assign(place, target);
  byId("toast").hidden = true;

  const saved = new URLSearchParams({ part: place.part });
  if (place.showsSheets) saved.set("sheets", "1");
  if (place.open) saved.set("open", place.open);
  if (place.side) saved.set("back", "1");
  history[nameView() === before ? "replaceState" : "pushState"](null, "", `#${saved}`);
  changed();
}

/** @param {string} part */
export const goToPart = (part) => go({ part, showsSheets: false, open: "", side: 0 });

let lastChoice = Promise.resolve();
let choicesUnderWay = 0;

/** The server's choices lag behind while this holds. */
export const isChoosing = () => choicesUnderWay > 0;

/**
 * Sends choices in the order in which they were made. One that is undefined is taken back.
 * @param {import("./types.js").Choices} choices
 */
export function choose(choices) {
  const all = (news.choices = { ...news.choices, ...choices });
  choicesUnderWay++;
  lastChoice = lastChoice
    .then(() => post("choose", all))
    .then(() => {}, toast)
    .finally(() => choicesUnderWay--);
  changed();
}

/** Resolves once the server has all choices. */
export const choicesSent = () => lastChoice;
