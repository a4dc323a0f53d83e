/** A `problem` stops Jarvis Bridge, or a part that has been set up, from working. A `note` does not. */
export interface Verdict {
  level: "ok" | "note" | "problem";
  message: string;
}

/** One line of `jarvis doctor`'s list, or several. What it throws is a problem. */
export interface Check {
  name: string;
  run: () => Verdict | Verdict[] | Promise<Verdict | Verdict[]>;
}

export const ok = (message: string): Verdict => ({ level: "ok", message });
export const note = (message: string): Verdict => ({ level: "note", message });
export const problem = (message: string): Verdict => ({ level: "problem", message });

export function formatBytes(bytes: number): string {
  return `${(bytes / 1e6).toLocaleString("en", { maximumFractionDigits: bytes < 1e8 ? 1 : 0 })} MB`;
}
