// The player's own date.

/**
 * As YYYY-MM-DD.
 * @param {Date} moment
 */
export const dateOn = (moment) =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const today = () => dateOn(new Date());
