// The list of messages, and the way from one to its card and element.
import { buttonById, byId, count, make, refill, toast } from "./dom.js";
import { findOpen, getPart, listFaultyPieces, listKeys, showsSheets } from "./items.js";
import { selectOnArrival } from "./selection.js";
import { ask } from "./server.js";
import { changed, go, news } from "./state.js";

/** @import { Message, Severity } from "./types.js" */

/** @type {Record<Severity, [heading: string, noun: string]>} */
const WORDS = {
  error: ["Error", "error"],
  warning: ["Warning", "warning"],
  flaw: ["Possible flaw", "possible flaw"],
  note: ["Note", "note"],
};

/** Errors open the list, and it closes again when they are mended, unless the user has opened it. */
let openedBy = /** @type {"user" | "errors" | null} */ (null);
let hadErrors = false;
let lastClicked = "";

export const hasErrors = () => news.messages.list[0]?.severity === "error";

/**
 * Its first card, or on a second click the one after that which is open.
 * @param {Message} message
 */
function findCard(message) {
  const cards = news.parts.flatMap((part, index) =>
    listFaultyPieces(part, message)
      .sort((a, b) => a - b)
      .map((piece) => ({ part: index, piece })),
  );
  const openPiece = showsSheets() ? undefined : findOpen()?.item.index;
  const open = cards.findIndex(({ part, piece }) => news.parts[part] === getPart() && piece === openPiece);
  return cards[lastClicked === message.text ? (open + 1) % cards.length : Math.max(open, 0)];
}

/** @param {number} index */
async function visit(index) {
  const message = news.messages.list[index];
  const card = findCard(message);
  lastClicked = message.text;

  const found = (await ask("locate", { message: index, ...card })) ?? (card && { ...card, side: 0, spot: -1 });
  const part = news.parts[found?.part];
  if (!part) {
    toast(
      news.isStale
        ? "Mend it in your editor; the page follows when you save."
        : "This message is about no single piece.",
    );
    return;
  }
  selectOnArrival(found.spot);
  go({ part: part.key, showsSheets: false, open: listKeys(part)[found.piece] ?? "", side: found.side });
}

/**
 * @param {[string, string]} excerpt
 * @param {Severity} severity
 */
function makeExcerpt([before, fromCause], severity) {
  const [cause] = fromCause.match(/^(?:"[^"]*"|.[^\s,:\]}]*)/u) ?? [" "];
  return make("span", "excerpt", before.trimStart(), make("mark", severity, cause), fromCause.slice(cause.length));
}

/**
 * @param {Message} message
 * @param {number} index
 */
function makeMessage({ severity, code, file, line, text, excerpt, hint }, index) {
  const place = [file, file && line > 0 ? line : null].filter(Boolean).join(":");
  const button = make(
    "button",
    "",
    make("b", severity, WORDS[severity][0]),
    make("span", "", text.startsWith("--") ? text : text.charAt(0).toUpperCase() + text.slice(1)),
    make("span", "place", place ? `${place} · ${code}` : code),
    excerpt && makeExcerpt(excerpt, severity),
    hint === null ? null : make("span", "faint", `Hint: ${hint}`),
  );
  button.addEventListener("click", () => visit(index).catch(toast));
  return make("li", "", button);
}

export function paintMessages() {
  const { list, total } = news.messages;
  if (hasErrors() && !hadErrors) openedBy ??= "errors";
  if (!hasErrors() && openedBy === "errors") openedBy = null;
  hadErrors = hasErrors();

  const isOpen = openedBy !== null && total > 0;
  buttonById("messages-bar").disabled = total === 0;
  byId("messages-bar").setAttribute("aria-expanded", String(isOpen));
  byId("message-list").hidden = !isOpen;

  const tally = Object.entries(WORDS)
    .map(([severity, [, noun]]) => ({
      severity,
      noun,
      number: list.filter((message) => message.severity === severity).length,
    }))
    .filter(({ number }) => number > 0);
  const none = news.isChecking && news.generation <= 1 ? "Checking…" : "No messages";
  refill(byId("tally"), [tally, none], () =>
    total === 0
      ? [new Text(none)]
      : tally.map(({ severity, noun, number }) => make("span", severity, count(number, noun))),
  );
  refill(byId("message-list"), [list.map(({ cards, ...rest }) => [rest, cards.length]), total], () => [
    ...list.map(makeMessage),
    ...(total > list.length ? [make("li", "rest faint", `And ${total - list.length} more.`)] : []),
  ]);
}

byId("messages-bar").addEventListener("click", () => {
  openedBy = openedBy ? null : "user";
  changed();
});
