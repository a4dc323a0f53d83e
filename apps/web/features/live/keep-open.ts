/** `held`: the server answers, but something on the way keeps back what it streams. */
export type LiveState = "connecting" | "live" | "held" | "lost";

const REOPEN_MS = 3000;
/** Every stream speaks at once. One that has not in this time is tested against an ordinary request. */
const SILENCE_MS = 2000;
/** A busy server or a slow line delays both, so the stream has this much longer than the request took. */
const GRACE_MS = 1500;
const ANSWER_LIMIT_MS = 10_000;
/** With the wait for its first word, a held stream is tried, and the page refreshed, about every ten seconds. */
const RETRY_HELD_MS = 6500;

interface Handlers<Data> {
  onData: (data: Data) => void;
  onStopped: () => void;
  onError: (error: unknown) => void;
  onConnectionStateChange: (change: { error: unknown }) => void;
}

interface Listener<Data> {
  onData: (data: Data) => void;
  /** Reads what the stream would have told of. It is called while the stream is held. */
  refresh: () => void;
  /** The server has ended the stream, or refused it. */
  onEnded?: (error?: unknown) => void;
  onState?: (state: LiveState) => void;
}

function serverAnswers(): Promise<boolean> {
  return fetch("/api/trpc/access.status", { signal: AbortSignal.timeout(ANSWER_LIMIT_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/**
 * Holds a stream open while the tab is shown, and returns what ends it for good. A hidden tab lets go, because a
 * browser allows a host only six connections, and it asks for nothing.
 */
export function keepOpen<Data>(
  subscribe: (handlers: Handlers<Data>) => { unsubscribe(): void },
  { onData, refresh, onEnded, onState }: Listener<Data>,
): () => void {
  let state: LiveState = "connecting";
  let stream: { unsubscribe(): void } | undefined;
  let timer: number | undefined;

  function enter(next: LiveState): void {
    if (next !== state) onState?.(next);
    state = next;
  }
  function after(ms: number, then: () => void): void {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  }
  function stopWaiting(): void {
    clearTimeout(timer);
    timer = undefined;
  }
  function close(): void {
    stopWaiting();
    stream?.unsubscribe();
  }
  function lose(): void {
    close();
    enter("lost");
    after(REOPEN_MS, open);
  }
  /** It is closed, since a buffer that fills up lets a late burst through, which would pass for a live stream. */
  function hold(): void {
    close();
    if (state !== "held") refresh();
    enter("held");
    after(RETRY_HELD_MS, open);
  }
  async function testSilence(): Promise<void> {
    const waiting = timer;
    const answered = await serverAnswers();
    if (timer !== waiting) return;
    if (answered) after(GRACE_MS, hold);
    else lose();
  }
  function end(error?: unknown): void {
    lose();
    onEnded?.(error);
  }
  function open(): void {
    close();
    if (document.hidden) return;
    if (state === "held") refresh();
    after(SILENCE_MS, () => void testSilence());
    stream = subscribe({
      onData(data) {
        stopWaiting();
        enter("live");
        onData(data);
      },
      onStopped: end,
      onError: end,
      onConnectionStateChange: ({ error }) => error && lose(),
    });
  }

  open();
  document.addEventListener("visibilitychange", open);
  return () => {
    document.removeEventListener("visibilitychange", open);
    close();
  };
}
