// No message here repeats its value: a key given as the url, or a url with a password, would reach a log.

/** Where tRPC is served. A path is kept, for a proxy that serves Jarvis Bridge under one. */
export function endpointOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !["http:", "https:"].includes(parsed.protocol)) {
    throw new TypeError("url must start with http:// or https://, as in http://127.0.0.1:3000.");
  }
  if (parsed.username || parsed.password || parsed.search) {
    throw new TypeError("url must have no user name, password or query.");
  }
  return `${parsed.origin}${parsed.pathname.replace(/\/+$/, "")}/api/trpc`;
}

/** A key that was read from a file ends in a line break. */
export function checkedKey(given: string | undefined): string {
  const key = given?.trim();
  if (!key) throw new TypeError("key is missing. Make one in Settings, or use AGENT_API_KEY.");
  if (!/^[ -~]+$/.test(key)) throw new TypeError("key must be one line of ASCII characters.");
  return key;
}
