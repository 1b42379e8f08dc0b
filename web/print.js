// The print panel: paper, sides and parts, the number of sheets, the PDF and its command.
import { buttonById, byId, count, make, refill, selectById, setText, toast } from "./dom.js";
import { getPrintedSheets } from "./items.js";
import { hasErrors } from "./messages.js";
import { post } from "./server.js";
import { changed, choicesSent, choose, news } from "./state.js";

/** @import { Part, SheetFlag, Sheets } from "./types.js" */

/** @type {Record<string, string>} */
const SIDES = {
  "long-edge": "Both sides, long edge",
  "short-edge": "Both sides, short edge",
  glue: "One side, glue backs on",
  fold: "One side, fold over",
};

/** @type {Record<string, string>} */
const PAGES = { all: "Fronts and backs", fronts: "Fronts only", backs: "Backs only" };

let isBuilding = false;
/** What the files and flags say, once it has been seen. */
const usual = { paper: "", sides: "", pages: "" };

/** @param {string} paper */
const namePaper = (paper) => paper.replace(/^([a-z]+\d$|.)/, (letters) => letters.toUpperCase());

/**
 * @param {string} id
 * @param {SheetFlag} name
 * @param {(value: string) => string} label
 */
function paintChoice(id, name, label) {
  const sheets = getPrintedSheets();
  if (news.choices[name] === undefined && !news.isChecking && sheets?.pages) usual[name] = sheets.flags[name];

  const values = news.offered[name].includes(usual[name]) ? news.offered[name] : [usual[name], ...news.offered[name]];
  const select = selectById(id);
  refill(select, values, () => values.map((value) => new Option(label(value) || "As defined", value)));
  select.value = news.choices[name] ?? usual[name];
  select.onchange = () => choose({ [name]: news.offered[name].includes(select.value) ? select.value : undefined });
}

/** @param {Part[]} parts */
function paintParts(parts) {
  const leftOut = news.choices["left-out"] ?? [];
  const kept = parts.filter(({ key }) => !leftOut.includes(key));
  byId("part-choice").hidden = parts.length < 2 || news.print.hasOnly;

  refill(byId("part-boxes"), [parts.map(({ key, name }) => [key, name]), leftOut], () =>
    parts.map(({ key, name, isOptional }) => {
      const box = Object.assign(make("input", ""), { type: "checkbox", checked: !leftOut.includes(key) });
      box.disabled = box.checked && kept.length === 1;
      box.onchange = () =>
        choose({ "left-out": box.checked ? leftOut.filter((other) => other !== key) : [...leftOut, key] });
      return make("label", "", box, make("span", "", name, isOptional ? make("span", "faint", " optional") : null));
    }),
  );

  const losesGuide = kept.length < parts.length && Boolean(news.sheets?.hasGuide);
  byId("parts-note").hidden = !losesGuide;
  setText("parts-note", "The first page and the guide come only with the whole kit.");
}

/** @param {Sheets} sheets */
function advise({ hasGuide, sections }) {
  if (hasGuide) return "Print at actual size (100 %). The guide at the front says how to print and assemble each part.";
  if (sections.length === 1) return sections[0].advice ?? "";

  // Each starts with how to print, which is alike for all parts of one file.
  const sentences = sections.map(({ advice }) => (advice ?? "").split(/(?<=\.) /));
  const further = sections.flatMap(({ title }, i) =>
    sentences[i].length > 1 ? [`${title}: ${sentences[i].slice(1).join(" ")}`] : [],
  );
  return [...new Set(sentences.map(([first]) => first)), ...further].join("\n");
}

/** @param {boolean} isShown */
export function paintPrint(isShown) {
  byId("print").hidden = !isShown;
  paintChoice("paper", "paper", namePaper);
  paintChoice("print-sides", "sides", (sides) => SIDES[sides] ?? sides);
  paintChoice("pages", "pages", (pages) => PAGES[pages] ?? pages);
  paintParts(news.parts.filter((part) => !part.isFigure && part.pieces.some(([, copies]) => copies > 0)));

  const sheets = getPrintedSheets();
  const isBarred = news.isStale || (hasErrors() && !news.chosenSheets?.pages);
  setText("sheet-count", sheets && !isBarred ? count(sheets.sheets, "sheet") : "");
  setText(
    "page-count",
    sheets && !isBarred ? `${count(sheets.pages, "page")}, on ${sheets.isTwoSided ? "both sides" : "one side"}` : "",
  );
  setText("advice", isBarred ? "No PDF can be made until the errors are mended." : sheets ? advise(sheets) : "");
  refill(byId("command"), news.print.command, () =>
    news.print.command.split(/( +)/).map((word) => (word.trim() ? make("span", "", word) : new Text(word))),
  );
  setText("download", isBuilding ? "Making the PDF…" : "Download PDF");
  buttonById("download").disabled = isBarred || news.isGone || sheets?.pages === 0;
}

async function download() {
  if (isBuilding) return;
  isBuilding = true;
  changed();

  try {
    await choicesSent();
    const href = URL.createObjectURL(await (await post("print")).blob());
    Object.assign(make("a", ""), { href, download: news.print.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  } catch (error) {
    toast(error);
  }
  isBuilding = false;
  changed();
}

byId("download").addEventListener("click", download);
byId("copy").addEventListener("click", () =>
  navigator.clipboard.writeText(news.print.command).then(
    () => toast("The command is copied. Run it in the folder where the preview runs."),
    () => getSelection()?.selectAllChildren(byId("command")),
  ),
);
