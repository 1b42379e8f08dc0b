// Fetches the pictures that are on screen, a few at a time, and keeps the last good one of each item.
import { make } from "./dom.js";
import { getSide, nameFace, nameView, showsSheets } from "./items.js";
import { address, request } from "./server.js";
import { PRINT, news, place, switches } from "./state.js";

/** @import { Item, Shelf } from "./items.js" */
/** @import { PictureFacts, Rect } from "./types.js" */
/** @typedef {{url: string, generation: number, hash: number, blob: Blob, facts: PictureFacts}} Shot */
/** @typedef {{key: string, url: string, generation: number, hash: number}} Wish */

const MOST_AT_ONCE = 3;
const MOST_KEPT_BYTES = 100e6;
const MOST_KEPT = 2000;

/** @type {Map<string, Shot>} From the least to the most recent. */
const kept = new Map();
let keptBytes = 0;

/** @type {Picture[]} */
const waiting = [];
let underWay = 0;
let urgentUnderWay = 0;

/**
 * @param {string} key
 * @param {Shot} shot
 */
function keep(key, shot) {
  keptBytes += shot.blob.size - (kept.get(key)?.blob.size ?? 0);
  kept.delete(key);
  kept.set(key, shot);

  for (const [oldKey, old] of kept) {
    if (keptBytes <= MOST_KEPT_BYTES && kept.size <= MOST_KEPT) break;
    kept.delete(oldKey);
    keptBytes -= old.blob.size;
  }
}

/** A card whose row has changed has the server to itself. */
function serveWaiting() {
  while (underWay < MOST_AT_ONCE && waiting.length > 0) {
    const urgent = waiting.findIndex((picture) => picture.isUrgent);
    if (urgent < 0 && urgentUnderWay > 0) return;

    const [picture] = waiting.splice(Math.max(urgent, 0), 1);
    const urgency = urgent < 0 ? 0 : 1;
    underWay++;
    urgentUnderWay += urgency;
    picture.load().finally(() => {
      underWay--;
      urgentUnderWay -= urgency;
      serveWaiting();
    });
  }
}

/**
 * @param {Item} item
 * @param {number} scale
 * @param {Rect} [window]
 */
function findAddress(item, scale, window) {
  const view = { scale: scale.toPrecision(4), ...(window && { window: JSON.stringify(window) }) };
  const [chosen, upright] = [+(place.part === PRINT), +(place.part !== PRINT)];
  if (showsSheets()) return address("sheet", { page: item.index, chosen, upright, light: +switches.light, ...view });
  return address("face", {
    ...nameFace(item),
    cut: +switches.cut,
    bleed: +switches.bleed,
    safe: +switches.safe,
    ...view,
  });
}

export class Picture {
  /** @param {boolean} [isDetail] It shows a part of another picture more finely, and is not kept. */
  constructor(isDetail = false) {
    this.element = make("span", isDetail ? "picture detail" : "picture");
    this.isDetail = isDetail;
    this.isUrgent = false;
    this.isFaulty = false;
    /** @type {Wish | null} */
    this.wish = null;
    /** @type {Shot | null} */
    this.shot = null;
    /** @type {{width: number, height: number, isSheet: boolean}} */
    this.frame = { width: 1, height: 1, isSheet: false };
    this.onShown = () => {};
  }

  clear() {
    this.wish = this.shot = null;
    this.isFaulty = false;
    this.element.replaceChildren();
    this.element.classList.remove("missing", "stale");
    if (waiting.includes(this)) waiting.splice(waiting.indexOf(this), 1);
  }

  /**
   * What it shows stays until the new picture has come.
   * @param {Item} item
   * @param {Pick<Shelf, "width" | "height">} size
   * @param {number} scale In pixels to a millimetre.
   * @param {Rect} [window]
   */
  show(item, size, scale, window) {
    if (item.isMissing || this.element.classList.contains("missing")) this.clear();
    this.element.classList.toggle("missing", item.isMissing);
    if (item.isMissing) {
      this.element.textContent = "No back";
      return;
    }

    const key = `${nameView()} ${getSide()} ${item.key}`;
    const wish = { key, url: findAddress(item, scale, window), generation: news.generation, hash: item.hash };
    this.frame = { width: size.width, height: size.height, isSheet: showsSheets() };
    this.mark();
    if (JSON.stringify(wish) === JSON.stringify(this.wish)) return;

    const old = this.isDetail ? undefined : kept.get(key);
    this.isUrgent = this.wish !== null && this.wish.hash !== wish.hash;
    if (this.wish?.key !== key && news.isStale) this.clear();
    this.wish = wish;
    if (old && (this.shot === null || (old.url === wish.url && old.generation === wish.generation))) this.put(old);
    if ((old?.url === wish.url && old.generation === wish.generation) || news.isStale || waiting.includes(this)) return;

    waiting.push(this);
    this.element.ariaBusy = "true";
    queueMicrotask(serveWaiting);
  }

  mark() {
    this.element.classList.toggle("stale", this.isFaulty || news.isStale);
  }

  async load() {
    const wish = this.wish;
    if (wish === null) return;

    const reply = await request(wish.url).catch(() => null);
    const blob = await reply?.blob().catch(() => null);
    if (!reply || !blob) return;

    /** @type {PictureFacts} */
    const facts = JSON.parse(reply.headers.get("Pnpgen-Facts") ?? "");
    if (facts.generation !== wish.generation || this.wish !== wish) return;

    const shot = { ...wish, blob, facts };
    this.isFaulty = facts.isFaulty && (this.isDetail || kept.has(wish.key));
    this.mark();
    if (!facts.isFaulty && !this.isDetail) keep(wish.key, shot);
    if (!this.isFaulty) await this.put(shot);
  }

  /** @param {Shot} shot */
  async put(shot) {
    this.shot = shot;
    const image = new Image();
    image.alt = "";
    image.src = URL.createObjectURL(shot.blob);
    await image.decode().catch(() => {});
    URL.revokeObjectURL(image.src);
    if (this.shot !== shot) return;

    // A page may be turned against the others of its section.
    const { width, height, isSheet } = this.frame;
    const [, , ownWidth, ownHeight] = isSheet ? shot.facts.whole : [0, 0, width, height];
    const fit = Math.min(width / ownWidth, height / ownHeight);
    const [x, y, shownWidth, shownHeight] = shot.facts.area.map((length) => length * fit);
    image.style.left = `${(100 * (x + (width - ownWidth * fit) / 2)) / width}%`;
    image.style.top = `${(100 * (y + (height - ownHeight * fit) / 2)) / height}%`;
    image.style.width = `${(100 * shownWidth) / width}%`;
    image.style.height = `${(100 * shownHeight) / height}%`;
    image.dataset.generation = String(shot.generation);
    this.element.replaceChildren(image);
    this.element.ariaBusy = String(shot.url !== this.wish?.url || shot.generation !== this.wish.generation);
    this.onShown();
  }
}
