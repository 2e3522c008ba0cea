// Replies that site/prepared.py worked out when the site was built.

import { SITE } from "./site.js";

/** @type {Map<string, Promise<Map<string, object>>>} By the interface's language. */
const loaded = new Map();

/**
 * The same for requests that differ only in the order of their fields, or in fields that are empty.
 * @param {string} path
 * @param {object} [body]
 */
function nameOf(path, body = {}) {
  const fields = Object.entries(body).filter(([, value]) => (value ?? []).length !== 0);
  return JSON.stringify([path, fields.sort(([one], [other]) => (one < other ? -1 : 1))]);
}

/** @param {string} language */
async function load(language) {
  const reply = await fetch(`${SITE.prepared}/${language}.json`);
  /** @type {{ path: string, body?: object, reply: object }[]} */
  const entries = await reply.json();
  return new Map(entries.map((entry) => [nameOf(entry.path, entry.body), entry.reply]));
}

/**
 * Rejects if the replies cannot be fetched.
 * @param {{ path: string, body?: object, language: string }} request
 */
export async function preparedReply({ path, body, language }) {
  const replies = loaded.get(language) ?? load(language);
  loaded.set(language, replies);
  replies.catch(() => loaded.delete(language));
  return structuredClone((await replies).get(nameOf(path, body)));
}
