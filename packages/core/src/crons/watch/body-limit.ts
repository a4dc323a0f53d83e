// It imports nothing, so that `jarvis run` can read it without loading the core.

/** In bytes. A longer body loses its start, since an error is usually at the end. */
export const PING_BODY_LIMIT = 100_000;
/** What comes just before the limit is read too, to find a secret that the cut runs through. */
export const PING_BODY_READ = PING_BODY_LIMIT + 16_000;
