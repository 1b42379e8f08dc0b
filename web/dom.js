// Builds and finds elements. Text only ever goes in as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const buttonById = (id) => /** @type {HTMLButtonElement} */ (byId(id));
/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @param {string} id */
export const selectById = (id) => /** @type {HTMLSelectElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | null)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child !== null));
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function makeSvg(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {string} name */
export function makeIcon(name) {
  const icon = makeSvg("svg");
  icon.append(makeSvg("use", { href: `#i-${name}` }));
  return icon;
}

/**
 * Leaves the same text alone, so that it stays selected and is not read out again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * @param {string} id
 * @param {boolean} pressed
 */
export const setPressed = (id, pressed) => byId(id).setAttribute("aria-pressed", String(pressed));

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
export function setPixels(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(name, `${length}px`);
}

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Fills an element anew if `facts` differ from last time. The focus stays at its place.
 * @param {HTMLElement} element
 * @param {unknown} facts
 * @param {() => Node[]} build
 */
export function refill(element, facts, build) {
  const text = JSON.stringify(facts);
  if (filledFrom.get(element) === text) return;
  filledFrom.set(element, text);

  const listControls = () => /** @type {HTMLElement[]} */ ([...element.querySelectorAll("button, input")]);
  const focused = listControls().findIndex((control) => control === document.activeElement);
  element.replaceChildren(...build());
  listControls()[focused]?.focus({ preventScroll: true });
}

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} length */
export const mm = (length) => String(Math.round(length * 100) / 100 + 0);

let toastTimer = 0;

/** @param {unknown} trouble A sentence, or an error with one. */
export function toast(trouble) {
  const text = trouble instanceof Error ? trouble.message : String(trouble);
  byId("toast").hidden = false;
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), 4000 + 40 * text.length);
}
