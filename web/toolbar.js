// The controls over the view: what it shows, the search, the zoom and the switches.
import { buttonById, byId, count, inputById, mm, setPressed, setText } from "./dom.js";
import { focusCell, getGridZoom, zoomGrid } from "./grid.js";
import { canTurn, findOpen, findSection, getPart, getSide, listKeys, listShelves, showsSheets } from "./items.js";
import { ask } from "./server.js";
import { getStageZoom, zoomStage } from "./stage.js";
import { changed, choose, go, news, place, search, switches } from "./state.js";

const ZOOM_STEP = 1.25;
/** A browser's inch has 96 pixels. */
const TRUE_SIZE = 96 / 25.4;
const SWITCHES = /** @type {(keyof typeof switches)[]} */ (Object.keys(switches));

const searchField = inputById("search");
let searched = "";

/** @param {number} factor 0 fits. */
function zoom(factor) {
  if (findOpen()) zoomStage(factor);
  else zoomGrid(factor);
  changed();
}

/** @param {number} by */
function step(by) {
  const open = findOpen();
  const next = open?.all[open.position + by];
  if (next) go({ open: next.key });
}

function close() {
  const position = findOpen()?.position;
  go({ open: "" });
  queueMicrotask(() => focusCell(position));
}

async function runSearch() {
  const [part, { words }] = [getPart(), search];
  const key = `${part?.key} ${words} ${words && news.generation}`;
  if (key === searched || !part) return;
  searched = key;

  /** @type {number[] | null} */
  let found = null;
  if (words.trim() && news.isStale)
    found = part.pieces.flatMap(([name], index) => (name?.toLowerCase().includes(words.toLowerCase()) ? [index] : []));
  else if (words.trim()) found = await ask("search", { part: news.parts.indexOf(part), words });
  if (key !== searched) return;

  search.found = found && new Set(found.map((index) => listKeys(part)[index]));
  changed();
}

/** @param {ReturnType<typeof findOpen>} open */
function writeCaption(open) {
  const part = getPart();
  const items = listShelves().reduce((sum, shelf) => sum + shelf.items.length, 0);
  const side = showsSheets() && open?.item.note ? `, ${open.item.note}` : "";
  if (open && open.all.length > 1) return `${open.item.label}${side} · ${open.position + 1} of ${items}`;
  if (!part || showsSheets()) return (part && findSection(part)?.advice) ?? "The pages of the PDF, as they will print";

  const size = `${mm(part.width)} × ${mm(part.height)} mm`;
  if (search.found) return `${items} of ${part.pieces.filter(([, copies]) => copies > 0).length}`;
  return part.role === "single" ? size : `${count(items, part.role === "pages" ? "page" : "design")} · ${size}`;
}

/** @param {ReturnType<typeof findOpen>} open */
export function paintToolbar(open) {
  const part = getPart();
  const section = findSection(part);
  const isOneOfMany = Boolean(open) && (showsSheets() || part?.role !== "single");

  byId("close").hidden = byId("stepper").hidden = !isOneOfMany;
  buttonById("previous").disabled = open?.position === 0;
  buttonById("next").disabled = !open?.all[open.position + 1];

  byId("shows").hidden = isOneOfMany || !part || (!section && !place.showsSheets);
  setText("show-pieces", { cards: "Cards", single: "Whole", pages: "Pages" }[part?.role ?? "cards"]);
  setText("show-sheets", section?.columns ? "Tiles" : "Sheets");
  setPressed("show-pieces", !place.showsSheets);
  setPressed("show-sheets", place.showsSheets);

  byId("sides").hidden = !canTurn();
  setPressed("front", getSide() === 0);
  setPressed("back", getSide() === 1);

  searchField.hidden = Boolean(open) || showsSheets() || part?.role !== "cards";
  if (searchField.value !== search.words) searchField.value = search.words;
  runSearch().catch(() => {});

  setText("caption", writeCaption(open));
  byId("caption").title = byId("caption").textContent ?? "";
  byId("guides").hidden = showsSheets() || !part?.isCut;
  byId("light").hidden = !showsSheets();
  for (const name of SWITCHES) setPressed(name, switches[name]);
  setPressed("low-ink", savesInk());
  byId("view").classList.toggle("grey", switches.grey);
}

/** After the view, which settles the zoom. */
export function paintZoom() {
  setText("zoom-fit", `${Math.round((100 * (findOpen() ? getStageZoom() : getGridZoom())) / TRUE_SIZE) || 100} %`);
}

const savesInk = () => (news.choices.ink ? news.choices.ink === "low" : news.print.savesInk);

/** @type {Record<string, () => void>} */
const actions = {
  close,
  previous: () => step(-1),
  next: () => step(1),
  front: () => go({ side: 0 }),
  back: () => go({ side: 1 }),
  "show-pieces": () => go({ showsSheets: false, open: "" }),
  "show-sheets": () => go({ showsSheets: true, open: "" }),
  "zoom-in": () => zoom(ZOOM_STEP),
  "zoom-out": () => zoom(1 / ZOOM_STEP),
  "zoom-fit": () => zoom(0),
  "low-ink": () => choose({ ink: news.choices.ink ? undefined : savesInk() ? "full" : "low" }),
};
for (const name of SWITCHES)
  actions[name] = () => {
    switches[name] = !switches[name];
    changed();
  };
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

searchField.addEventListener("input", () => {
  search.words = searchField.value;
  changed();
});
searchField.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  focusCell(0);
});
