/**
 * The oldest browsers that work, as build targets. Each is the first with the last thing that the
 * app needs of it: `color-mix()` in Chrome and Edge, `:has()` in Firefox, and in Safari lookbehind,
 * `OffscreenCanvas` and the `lh` unit. `app.html` tests for those, and turns an older one away.
 */
export const OLDEST_BROWSERS = { Chrome: 111, Edge: 111, Firefox: 121, Safari: 16.4, iOS: 16.4 };
