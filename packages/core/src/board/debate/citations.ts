import { CODE } from "../../text/outline.ts";
import type { Evidence } from "./shapes.ts";

const NUMBERS = String.raw`\d{1,3}(?: ?[,–-] ?\d{1,3}){0,9}`;
/** Code, which is skipped, or a mark that is not a link: [2], [1, 3], [1-3], [evidence 2], [^2] or 【2†…】. */
const CODE_OR_MARK = new RegExp(
  String.raw`(${CODE})|( ?)[[【](?:[\^#E]|evidence ?|근거 ?)?(${NUMBERS})(?:†[^\]】]{0,30})?[\]】](?!\()`,
  "gi",
);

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
      const real = this.keep(numbers.split(",").flatMap(expand));
      return real.length > 0 ? `${space}[${real.join(", ")}]` : "";
    });
  }

  get numbers(): number[] {
    return [...this.cited].sort((a, b) => a - b);
  }
}

function expand(range: string): number[] {
  const [from = 0, to = from] = range.split(/[–-]/).map(Number);
  return Array.from({ length: Math.max(to - from + 1, 0) }, (_, i) => from + i);
}
