import type { Evidence } from "./shapes.ts";

/** Code, which is skipped, or a mark such as [2] or [1, 3] that is neither an index nor a link. */
const CODE_OR_MARK = /(```[\s\S]*?```|`[^`\n]*`)|( ?)(?<!\w)[[【](\d{1,3}(?:, ?\d{1,3}){0,9})[\]】](?!\()/g;

/** Checks one reply's citations against the numbered evidence, and drops those that are not in it. */
export class Citations {
  private readonly cited = new Set<number>();

  constructor(private readonly evidence: Evidence[]) {}

  /** Notes the numbers that exist, and returns them. */
  keep(numbers: number[]): number[] {
    const real = numbers.filter((number) => this.evidence.some((item) => item.number === number));
    for (const number of real) this.cited.add(number);
    return real;
  }

  clean(text: string): string {
    return text.replace(CODE_OR_MARK, (match, code: string | undefined, space: string, numbers: string) => {
      if (code) return match;
      const real = this.keep(numbers.split(",").map(Number));
      return real.length > 0 ? `${space}[${real.join(", ")}]` : "";
    });
  }

  get numbers(): number[] {
    return [...this.cited].sort((a, b) => a - b);
  }
}
