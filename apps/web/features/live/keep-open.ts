const REOPEN_MS = 3000;

/**
 * Holds a stream open while the tab is shown, and returns what ends it for good. A hidden tab lets go, because a
 * browser allows a host only six connections. The browser reconnects a cut stream by itself, but not one that was
 * ended or answered with an error: for those, `subscribe` calls `reopenSoon`.
 */
export function keepOpen(subscribe: (reopenSoon: () => void) => { unsubscribe(): void }): () => void {
  let stream: { unsubscribe(): void } | undefined;
  let timer: number | undefined;
  const close = (): void => {
    clearTimeout(timer);
    stream?.unsubscribe();
  };
  const open = (): void => {
    close();
    if (document.hidden) return;
    stream = subscribe(() => {
      clearTimeout(timer);
      timer = window.setTimeout(open, REOPEN_MS);
    });
  };

  open();
  document.addEventListener("visibilitychange", open);
  return () => {
    document.removeEventListener("visibilitychange", open);
    close();
  };
}
