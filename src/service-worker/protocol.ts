// Pages and workers of different builds exchange these, so their shapes never change.

/** Asks whether the whole app is cached. `script` is the address of the page's first script. */
export interface CacheQuestion {
  readonly type: 'CHECK_CACHE';
  readonly script: string;
}

export interface CacheAnswer {
  readonly complete: boolean;
  /** The page that asked is of the worker's own build. */
  readonly sameBuild: boolean;
}

/** What workbox-window sends to a waiting worker. */
export interface SkipWaiting {
  readonly type: 'SKIP_WAITING';
}
