// The token with which a coding agent's turn reports back. A turn never outlives the server, so memory holds it.
import { MINUTE } from "../clock.ts";
import type { Env } from "../config/env.ts";
import type { Scrubber } from "../config/scrubber.ts";
import { randomToken, sameSecret } from "../config/secrets.ts";
import type { Actor, Context } from "../context.ts";

const LINES_A_MINUTE = 60;

const grants = new WeakMap<Env, Set<RunGrant>>();

export class RunGrant {
  readonly token = `jb_run_${randomToken()}`;
  private lines: number[] = [];

  constructor(
    private readonly ctx: Context,
    /** Null for a project's test, whose lines are taken and dropped. */
    readonly taskId: string | null,
    /** It knows the project's secrets. */
    readonly scrubber: Scrubber,
  ) {
    grants.set(ctx.env, (grants.get(ctx.env) ?? new Set()).add(this));
  }

  /** A request that was let in can still be sending its body when the turn ends. */
  get isLive(): boolean {
    return grants.get(this.ctx.env)?.has(this) ?? false;
  }

  /** Counts a line, unless there have been too many. */
  takeLine(): boolean {
    const now = this.ctx.clock.now();
    this.lines = this.lines.filter((at) => at > now - MINUTE);
    if (this.lines.length >= LINES_A_MINUTE) return false;
    this.lines.push(now);
    return true;
  }

  end(): void {
    grants.get(this.ctx.env)?.delete(this);
  }
}

export function actorForRunToken({ env }: Context, secret: string): Actor | undefined {
  const grant = [...(grants.get(env) ?? [])].find(({ token }) => sameSecret(token, secret));
  return grant && { kind: "run", keyName: "JARVIS_RUN_TOKEN", grant };
}
