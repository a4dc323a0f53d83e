import type { StoredEvent, Typing } from "./types.ts";

export const MAX_LISTENERS = 500;
const MAX_QUEUED = 200;

/** One client's mailbox. It is bounded: a client that falls behind reads the log instead. */
export class Listener {
  events: StoredEvent[] = [];
  readonly typing = new Map<string, Typing>();
  /** The subjects whose output has grown. */
  readonly grown = new Set<string>();
  /** The log may hold events that never reached `events`. */
  behind = true;
  closed = false;
  private notify = (): void => undefined;

  constructor(
    readonly isGuest: boolean,
    readonly onDisplaced?: () => void,
  ) {}

  push(events: StoredEvent[]): void {
    if (this.events.length + events.length > MAX_QUEUED) this.behind = true;
    else this.events.push(...events);
    this.notify();
  }

  type(typing: Typing): void {
    if (this.typing.size >= MAX_QUEUED && !this.typing.has(typing.key)) return;
    this.typing.set(typing.key, typing);
    this.notify();
  }

  grew(subject: string): void {
    if (this.grown.size < MAX_QUEUED) this.grown.add(subject);
    this.notify();
  }

  close(): void {
    this.closed = true;
    this.notify();
  }

  hasEvents(): boolean {
    return this.behind || this.events.length > 0;
  }

  /** Resolves when there is something to do. */
  async wait(): Promise<void> {
    if (this.closed || this.hasEvents() || this.typing.size + this.grown.size > 0) return;
    await new Promise<void>((resolve) => (this.notify = resolve));
  }
}

/** Hands committed events and typing marks to the connected clients. */
export class LiveHub {
  private readonly listeners = new Set<Listener>();
  private readonly typingNow = new Map<string, Typing>();

  /** When the hub is full, the oldest guest makes room, or else the oldest client. A guest displaces only a guest. */
  join(isGuest: boolean = false, onDisplaced?: () => void): Listener {
    const listener = new Listener(isGuest, onDisplaced);
    if (this.listeners.size >= MAX_LISTENERS) {
      const all = [...this.listeners, listener];
      const displaced = all.find((other) => other.isGuest) ?? all[0] ?? listener;
      this.leave(displaced);
      displaced.onDisplaced?.();
      if (listener.closed) return listener;
    }
    for (const typing of this.typingNow.values()) listener.type(typing);
    this.listeners.add(listener);
    return listener;
  }

  leave(listener: Listener): void {
    this.listeners.delete(listener);
    listener.close();
  }

  publish(events: StoredEvent[]): void {
    if (events.length === 0) return;
    for (const listener of this.listeners) listener.push(events);
  }

  type(typing: Typing): void {
    if (typing.done) this.typingNow.delete(typing.key);
    else this.typingNow.set(typing.key, typing);
    for (const listener of this.listeners) listener.type(typing);
  }

  typedSoFar(key: string): string {
    return this.typingNow.get(key)?.text ?? "";
  }

  /** Says that there is more of a job's or a build's output to read. It is never stored, and carries none of the text. */
  grew(subject: string): void {
    for (const listener of this.listeners) listener.grew(subject);
  }
}
