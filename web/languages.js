// The choice of language, which both the header and the print panel have.
import { make, refill, selectById } from "./dom.js";
import { choose, news } from "./state.js";

const names = new Intl.DisplayNames("en", { type: "language" });
const selects = ["language", "print-language"].map(selectById);

/** @param {string} code */
function makeOption(code) {
  try {
    return new Option(names.of(code), code);
  } catch {
    return new Option(code, code);
  }
}

/**
 * @param {string} label
 * @param {string[]} codes
 */
function makeGroup(label, codes) {
  const group = make("optgroup", "", ...codes.map(makeOption));
  group.label = label;
  return codes.length > 0 ? [group] : [];
}

let first = "";

export function paintLanguages() {
  const { lang, translated } = news.offered;
  if (lang.length > 0 && news.choices.lang === undefined) first = news.print.language;
  const own = [...new Set([first, ...translated])].filter(Boolean);

  for (const select of selects) {
    refill(select, [own, lang], () => [
      ...makeGroup("The game", own),
      ...makeGroup(
        "Only marks and instructions",
        lang.filter((code) => !own.includes(code)),
      ),
    ]);
    select.value = news.choices.lang ?? first;
  }
}

for (const select of selects)
  select.addEventListener("change", () => choose({ lang: select.value === first ? undefined : select.value }));
