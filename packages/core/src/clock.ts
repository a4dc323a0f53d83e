export interface Clock {
  now(): number;
  /** Calls `wake` once `time` has come. Returns a function that cancels it. */
  at(time: number, wake: () => void): () => void;
}

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, wake) {
    // Timers stand still while the machine sleeps, so a long wait looks at the wall clock each minute.
    const arm = (): NodeJS.Timeout => setTimeout(check, Math.max(0, Math.min(time - Date.now(), MINUTE)));
    const check = (): void => {
      if (Date.now() >= time) wake();
      else timer = arm();
    };
    let timer = arm();
    return () => clearTimeout(timer);
  },
};

export function iso(time: number): string {
  return new Date(time).toISOString();
}

export function later(time: string, ms: number): string {
  return iso(Date.parse(time) + ms);
}

/** Resolves when `time` has come, and rejects if the signal aborts first. */
export function until(clock: Clock, time: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => (cancel(), reject(signal.reason as Error));
    const cancel = clock.at(time, () => (signal.removeEventListener("abort", abort), resolve()));
    signal.addEventListener("abort", abort);
  });
}
