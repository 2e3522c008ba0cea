// Whether this browser is recent enough for the page.

/** These two are the newest features that the page uses. "common.too_old" names the versions that brought both. */
export const isRecentBrowser = "any" in AbortSignal && CSS.supports("color", "light-dark(white, black)");
