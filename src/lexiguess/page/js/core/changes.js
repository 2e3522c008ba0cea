// A change to stored data, which can be made, undone and made again even though another tab has written meanwhile.

/** @typedef {Record<string, any>} Stored The data of storage's entries, by their names. */
/** @typedef {{ from: Stored, to: Stored }} Change Each side holds only the fields that differ. */

/** @type {(value: unknown) => boolean} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

/**
 * Nothing if they are the same.
 * @type {(before: Stored, after: Stored) => Change | undefined}
 */
export function changeBetween(before, after) {
  /** @type {Change} */
  const change = { from: {}, to: {} };
  for (const name of Object.keys({ ...before, ...after })) {
    const [from, to] = [before[name], after[name]];
    const part = isObject(from) && isObject(to) ? changeBetween(from, to) : !isSame(from, to) && { from, to };
    if (part) [change.from[name], change.to[name]] = [part.from, part.to];
  }
  return Object.keys(change.to).length ? change : undefined;
}

/** @type {(change: Change) => Change} */
export const reversed = ({ from, to }) => ({ from: to, to: from });

/** @type {(items: unknown[], others: unknown[]) => unknown[]} */
function without(items, others) {
  const texts = new Set(others.map((item) => JSON.stringify(item)));
  return items.filter((item) => !texts.has(JSON.stringify(item)));
}

/**
 * The value after a change. Where it is no longer what the change began with, a list gains and loses the same items,
 * and anything else stays as the other tab left it.
 * @type {(value: any, change: { from: any, to: any }) => any}
 */
export function changed(value, { from, to }) {
  if (isSame(value, from)) return to;
  const sides = [from, to].filter((side) => side !== undefined);
  if (Array.isArray(value) && sides.every(Array.isArray)) {
    const [lost, gained] = [without(from ?? [], to ?? []), without(to ?? [], from ?? [])];
    return [...without(value, lost), ...without(gained, value)];
  }
  if (!isObject(value) || !sides.every(isObject)) return value;
  const parts = Object.keys({ ...from, ...to }).map((name) => [
    name,
    changed(value[name], { from: from?.[name], to: to?.[name] }),
  ]);
  const fields = Object.entries({ ...value, ...Object.fromEntries(parts) });
  return Object.fromEntries(fields.filter(([, part]) => part !== undefined));
}
