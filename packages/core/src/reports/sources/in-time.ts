/** Undefined if the deadline comes first. For work that cannot be aborted, and is left to end by itself. */
export function inTime<T>(work: Promise<T>, deadline: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    if (deadline.aborted) resolve(undefined);
    deadline.addEventListener("abort", () => resolve(undefined));
    work.then(resolve, reject);
  });
}
