/** A clock that moves only when a test moves it. */
export class FakeClock {
  private timers = new Set<{ at: number; wake: () => void }>();

  constructor(private time: number = Date.parse("2027-03-02T09:00:00Z")) {}

  now(): number {
    return this.time;
  }

  at(time: number, wake: () => void): () => void {
    const timer = { at: time, wake };
    this.timers.add(timer);
    if (time <= this.time) queueMicrotask(() => this.moveTo(this.time));
    return () => void this.timers.delete(timer);
  }

  /** When the earliest timer is due, or Infinity. */
  get nextTimer(): number {
    return Math.min(...[...this.timers].map((timer) => timer.at));
  }

  moveTo(time: number): void {
    this.time = Math.max(this.time, time);
    for (const timer of [...this.timers].filter(({ at }) => at <= this.time)) {
      this.timers.delete(timer);
      timer.wake();
    }
  }
}
