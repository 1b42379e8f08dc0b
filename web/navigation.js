// The header, the list of parts, and what is said over the view.
import { buttonById, byId, count, make, makeIcon, refill, setText } from "./dom.js";
import { findFaults, getPart, getPrintedSheets, listShelves, showsSheets } from "./items.js";
import { hasErrors } from "./messages.js";
import { stepHistory } from "./selection.js";
import { PRINT, goToPart, news, place, search } from "./state.js";

/** @import { Part } from "./types.js" */

const GRAVEST_FIRST = ["error", "warning", "flaw"];

/** @param {Part} part */
function describePart(part) {
  const ofCards = [...findFaults(part).values()].map(([gravest]) => gravest);
  const ofFile = news.messages.list.filter(({ file, cards }) => file === part.file && cards.length === 0);
  const faults = [...ofCards, ...ofFile];
  const severity = GRAVEST_FIRST.find((name) => faults.some((fault) => fault.severity === name)) ?? "";
  const copies = part.pieces.reduce((sum, [, number]) => sum + number, 0);
  return {
    key: part.key,
    icon: part.kind,
    name: part.name,
    note: part.role === "single" ? "" : String(copies),
    faults: faults.filter((fault) => fault.severity === severity).length,
    severity,
  };
}

/** @param {ReturnType<typeof describePart>} entry */
function makeEntry({ key, icon, name, note, faults, severity }) {
  const title = count(faults, severity === "flaw" ? "possible flaw" : severity);
  const badge = faults > 0 ? Object.assign(make("span", `badge ${severity}`, String(faults)), { title }) : null;
  const button = make("button", "", makeIcon(icon), make("span", "name", name), badge, make("span", "count", note));
  button.dataset.key = key;
  button.addEventListener("click", () => goToPart(key));
  return button;
}

let lastCurrent = "";

function paintParts() {
  const parts = news.parts.map(describePart);
  const sheets = {
    key: PRINT,
    icon: "print",
    name: "Sheets",
    note: String(getPrintedSheets()?.sheets ?? ""),
    faults: 0,
    severity: "",
  };
  refill(byId("parts"), [parts, sheets], () =>
    parts.length > 0 ? [...parts.map(makeEntry), make("hr", ""), makeEntry(sheets)] : [],
  );

  const current = getPart()?.key ?? PRINT;
  for (const button of byId("parts").querySelectorAll("button")) {
    button.setAttribute("aria-current", String(button.dataset.key === current));
    if (button.dataset.key === current && current !== lastCurrent)
      button.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  lastCurrent = current;
}

function explainEmpty() {
  if (news.version === 0 || listShelves().some(({ items }) => items.length > 0)) return "";
  if (hasErrors()) return "Nothing can be shown until the errors below are mended.";
  if (!showsSheets()) return search.found ? `No card has “${search.words}”.` : "There is nothing to show.";
  return news.isChecking ? "Laying out the sheets…" : "There is nothing to print.";
}

function findBanner() {
  if (news.isGone) return "pnpgen has stopped. Start “pnpgen preview” again; it opens a new page.";
  return news.isStale && news.parts.length > 0
    ? "Out of date: the last save has errors. These are the pictures from before."
    : "";
}

function findStatus() {
  if (news.isGone) return "Stopped";
  if (news.isStale && news.parts.length > 0) return "Out of date";
  return hasErrors() ? "Has errors" : "Follows your saves";
}

export function paintNavigation() {
  document.title = news.parts.length > 0 ? `${news.title} – pnpgen` : "pnpgen";
  setText("title", news.title);
  setText("status", findStatus());
  document.body.classList.toggle("bare", news.parts.length === 0);
  byId("status").className = news.isGone || hasErrors() ? "error" : "";
  buttonById("undo").disabled = !news.canUndo;
  buttonById("redo").disabled = !news.canRedo;
  buttonById("show-print").disabled = news.parts.length === 0;
  byId("show-print").hidden = place.part === PRINT;
  paintParts();

  for (const [id, text] of [
    ["empty", explainEmpty()],
    ["banner", findBanner()],
  ]) {
    setText(id, text);
    byId(id).hidden = text === "";
  }
}

byId("undo").addEventListener("click", () => stepHistory("undo"));
byId("redo").addEventListener("click", () => stepHistory("redo"));
byId("show-print").addEventListener("click", () => {
  goToPart(PRINT);
  queueMicrotask(() => byId("paper").focus());
});
