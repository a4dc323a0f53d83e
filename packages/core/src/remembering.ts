const REMEMBERED = 5000;

/** Keeps a pure function's results, and starts afresh when it has too many. */
export function remembering<Args extends (string | number)[], T>(
  compute: (...args: Args) => T,
): (...args: Args) => T {
  const known = new Map<string, T>();
  return (...args) => {
    const key = args.join("\n");
    if (!known.has(key)) {
      if (known.size >= REMEMBERED) known.clear();
      known.set(key, compute(...args));
    }
    return known.get(key) as T;
  };
}
