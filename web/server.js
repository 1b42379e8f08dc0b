// Requests to pnpgen. Addresses are relative, so each carries the page's token.

/** @typedef {Record<string, string | number>} Query */

/**
 * @param {string} name
 * @param {Query} query
 */
export function address(name, query) {
  const pairs = Object.entries(query).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
  return pairs.length > 0 ? `${name}?${pairs.join("&")}` : name;
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function request(url, options) {
  const reply = await fetch(url, options).catch(() => {
    throw new Error("pnpgen does not answer.");
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply;
}

/**
 * @param {string} name
 * @param {Query} query
 */
export const ask = async (name, query) => (await request(address(name, query))).json();

/**
 * @param {string} name
 * @param {unknown} [body]
 * @param {Query} [query]
 */
export const post = (name, body = null, query = {}) =>
  request(address(name, query), { method: "POST", body: JSON.stringify(body) });

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/**
 * Calls `take` with each change, and with null while the server is gone. A hidden tab rests, because a browser
 * has only six connections for all tabs of one server.
 * @param {(news: Partial<import("./types.js").News> | null) => void} take
 */
export async function followNews(take) {
  let waiting = new AbortController();
  document.addEventListener("visibilitychange", () => document.hidden && waiting.abort());

  for (let version = 0; ;) {
    if (document.hidden && version > 0)
      await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));

    waiting = new AbortController();
    const news = await request(address("news", { after: version }), { signal: waiting.signal })
      .then((reply) => reply.json())
      .catch(() => null);
    if (news === null && waiting.signal.aborted) continue;

    take(news);
    if (news === null) await sleep(2000);
    else version = news.version;
  }
}
