// Things that take each other's place in a view, such as its forms, or its requests for a game.

/**
 * Each call of the result aborts the signal that it gave last, and gives another. They all end with `signal`.
 * @type {(signal: AbortSignal) => () => AbortSignal}
 */
export function lives(signal) {
  let life = new AbortController();
  return () => {
    life.abort();
    life = new AbortController();
    return AbortSignal.any([signal, life.signal]);
  };
}
