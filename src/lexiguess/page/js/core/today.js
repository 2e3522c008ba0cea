// The player's own date.

export const DAY_MS = 86_400_000;

/**
 * As YYYY-MM-DD.
 * @param {Date} moment
 */
export const dateOn = (moment) =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const today = () => dateOn(new Date());

/**
 * The text if it is a real day, as YYYY-MM-DD, and else "".
 * @param {string | null | undefined} text
 */
export const asDate = (text) => (text && new Date(`${text}T12:00Z`).toJSON()?.slice(0, 10) === text ? text : "");
