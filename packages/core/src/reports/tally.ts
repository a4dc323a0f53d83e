// Adds a source up by the steps of a period, and for the period before, and keeps track of what it lacks.
import type { Gap, Period, Series } from "./shapes.ts";

type Range = [from: number, until: number];

/** Sums of prices pick up noise in their last digits. */
const tidy = (amount: number): number => Math.round(amount * 1e6) / 1e6;

export class Tally {
  private readonly current: Range;
  private readonly earlier: Range;
  private readonly starts: number[];
  private readonly steps: number[];
  private before = 0;
  private readonly gaps: Gap[] = [];

  constructor({ from, until, before, steps }: Period) {
    this.current = [Date.parse(from), Date.parse(until)];
    this.earlier = [Date.parse(before.from), Date.parse(before.until)];
    this.starts = steps.map((step) => Date.parse(step));
    this.steps = steps.map(() => 0);
  }

  /** The period before, and each step that has begun. A query may sum by these, and add each sum at its start. */
  get ranges(): Range[] {
    const [, until] = this.current;
    const steps = this.starts.map((start, i): Range => [start, Math.min(this.starts[i + 1] ?? until, until)]);
    return [this.earlier, ...steps.filter(([start]) => start < until)];
  }

  /** Returns whether the time is in the period itself. */
  add(time: number, amount: number = 1): boolean {
    if (overlaps(this.earlier, [time, time + 1])) this.before += amount;
    if (!overlaps(this.current, [time, time + 1])) return false;
    const step = this.starts.findLastIndex((start) => start <= time);
    this.steps[step] = (this.steps[step] ?? 0) + amount;
    return true;
  }

  /** Something is missing from this range, which by default is all time. */
  lacks(gap: Omit<Gap, "onlyBefore">, range: Range = [-Infinity, Infinity]): void {
    const onlyBefore = !overlaps(this.current, range);
    if (onlyBefore && !overlaps(this.earlier, range)) return;
    const known = this.gaps.find(({ reason, source }) => reason === gap.reason && source === gap.source);
    if (known) known.onlyBefore &&= onlyBefore;
    else this.gaps.push({ ...gap, onlyBefore });
  }

  get series(): Series {
    const total = tidy(this.steps.reduce((sum, amount) => sum + amount, 0));
    const atLeast = this.gaps.some(({ onlyBefore }) => !onlyBefore);
    return {
      total: atLeast && total === 0 ? null : total,
      atLeast,
      before: this.gaps.length > 0 ? null : tidy(this.before),
      steps: this.steps.map(tidy),
      gaps: this.gaps,
    };
  }
}

function overlaps([from, until]: Range, [otherFrom, otherUntil]: Range): boolean {
  return otherFrom < until && otherUntil > from;
}
