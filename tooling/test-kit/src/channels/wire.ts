export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

/** Counts requests in a sliding window. */
export class Allowance {
  private times: number[] = [];

  constructor(
    private readonly count: number,
    private readonly windowMs: number,
  ) {}

  /** The seconds to wait, or 0 if this request is allowed. */
  take(now: number): number {
    this.times = this.times.filter((time) => time > now - this.windowMs);
    if (this.times.length >= this.count) return ((this.times[0] ?? now) + this.windowMs - now) / 1000;
    this.times.push(now);
    return 0;
  }
}

/** One service's side of sending a message. */
export interface Wire<Body> {
  allowances: Allowance[];
  /** Its own form of a 429. */
  slowDown(seconds: number): Reply;
  /** Its refusal of a message that breaks its rules. */
  check(body: Body, request: { url: URL; bytes: number; authorization?: string }): Reply | undefined;
  /** What a reader sees, and what the service made of it beyond plain text. */
  read(body: Body): { text: string; effects: string[] };
  accept(url: URL, id: number): Reply;
}

export function found(text: string, patterns: Record<string, RegExp>): string[] {
  return Object.entries(patterns).flatMap(([name, pattern]) => (pattern.test(text) ? [name] : []));
}
