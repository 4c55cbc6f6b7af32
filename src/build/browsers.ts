/** The oldest that the app runs in. The README and the message in index.html name the same. */
export const OLDEST_BROWSERS = ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'];
