type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/** Sends the key to this address alone. Left to follow a redirect, fetch would take the header to any host. */
async function send(key: string, url: string | URL, init?: RequestInit): Promise<Response> {
  const headers = new Headers(init?.headers);
  headers.set("x-agent-key", key);
  try {
    return await fetch(url, { ...init, headers, redirect: "manual" });
  } catch (error) {
    // Node says only "fetch failed", and keeps the reason in the cause. An abort has none.
    if (!(error instanceof TypeError && error.cause instanceof Error)) throw error;
    const { message, code } = error.cause as NodeJS.ErrnoException;
    throw new Error(`No answer from ${new URL(url).origin}: ${code ?? message}`, { cause: error });
  }
}

/** For queries and mutations. It explains an answer that is not tRPC's, which tRPC would only fail to parse. */
export function callFetch(key: string): Fetch {
  return async (url, init) => {
    const response = await send(key, url, init);
    const location = response.headers.get("location");
    if (location || !response.headers.get("content-type")?.startsWith("application/json")) {
      await response.body?.cancel();
      const advice = location
        ? `The key does not follow its redirect to ${location}. Check url.`
        : "Check that url is the address of a running Jarvis Bridge.";
      throw new Error(`${answerOf(response)} ${advice}`);
    }
    if (!response.ok) {
      // The server refuses some requests before tRPC sees them, such as one that is too large.
      const { error } = (await response.clone().json()) as { error?: unknown };
      if (typeof error === "string") throw new Error(`${answerOf(response)} ${error}`);
    }
    return response;
  };
}

/** For subscriptions. EventSource gives up on any status but 200, and tries again if its fetch throws. */
export function streamFetch(key: string): Fetch {
  return async (url, init) => {
    const response = await send(key, url, init);
    // A proxy answers 502 while the server behind it restarts.
    if (response.status < 500 && response.status !== 429) return response;
    await response.body?.cancel();
    throw new Error(answerOf(response));
  };
}

function answerOf({ url, status }: Response): string {
  return `${new URL(url).origin} answered ${status}.`;
}
