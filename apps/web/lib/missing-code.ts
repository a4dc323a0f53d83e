// Code that is fetched on first use can fail to come: the server is down, or a newer one has other files.
const EVENT = "jarvis:missing-code";

/** Takes an `import()`. If it fails, the page says so and stays as it is. */
export function unlessMissing<T>(code: Promise<T>): Promise<T | undefined> {
  return code.catch(() => void dispatchEvent(new Event(EVENT)));
}

/** Returns what ends the listening. */
export function onMissingCode(listener: () => void): () => void {
  addEventListener(EVENT, listener);
  return () => removeEventListener(EVENT, listener);
}
