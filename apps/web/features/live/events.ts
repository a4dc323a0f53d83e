// For a page that shows an event itself, and not only what it made stale.
import type { StoredEvent } from "@jarvis/api";

const listeners = new Set<(event: StoredEvent) => void>();

export function receiveEvent(event: StoredEvent): void {
  for (const listener of listeners) listener(event);
}

/** Returns what ends the listening. */
export function onLiveEvent(listener: (event: StoredEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
