// The sessions that are open. One is opened when it is needed, and closed when it has been idle.
import type { Skill } from "@jarvis/db";
import { MINUTE } from "../clock.ts";
import type { Context } from "../context.ts";
import { openServer, scrubberFor } from "./definition.ts";
import { SkillFault } from "./fault.ts";
import { recordFault } from "./record.ts";
import type { Session } from "./session.ts";

export const IDLE_MS = 5 * MINUTE;

interface Open {
  session: Session;
  revision: number;
  users: number;
  /** Its server may be hung, so it is ended as soon as the other calls are over. */
  timedOut?: true;
  cancelIdle?: () => void;
}

export class SkillPool {
  private readonly open = new Map<string, Open>();
  private readonly pending = new Set<Promise<unknown>>();

  has(id: string): boolean {
    return this.open.has(id);
  }

  async use<T>(ctx: Context, skill: Skill, work: (session: Session) => Promise<T>): Promise<T> {
    const { Session: Made } = await import("./session.ts");
    // The owner may have changed or removed it since the caller read it.
    if (!(await ctx.db.skill.count({ where: { id: skill.id, revision: skill.revision } })))
      throw new SkillFault("stopped");
    let entry = this.open.get(skill.id);
    if (entry?.revision !== skill.revision) {
      const server = openServer(ctx, skill);
      if (!server) throw new SkillFault("lost_secret");
      entry = this.add(ctx, skill, new Made(server, scrubberFor(ctx, server)));
    }
    const used = entry;
    used.cancelIdle?.();
    used.users++;
    try {
      return await work(used.session);
    } catch (error) {
      if (error instanceof SkillFault && error.reason === "timeout") used.timedOut = true;
      throw error;
    } finally {
      if (--used.users === 0 && this.open.get(skill.id) === used) {
        if (used.timedOut) this.end(skill.id);
        else used.cancelIdle = ctx.clock.at(ctx.clock.now() + IDLE_MS, () => this.end(skill.id));
      }
    }
  }

  /** A call that is under way fails. */
  end(id: string): void {
    const entry = this.open.get(id);
    if (!entry) return;
    this.open.delete(id);
    entry.cancelIdle?.();
    this.track(entry.session.close());
  }

  /** Resolves when its program is gone, so that the next one finds no lock or port still taken. */
  async endIfIdle(id: string): Promise<void> {
    if (this.open.get(id)?.users === 0) this.end(id);
    await Promise.all(this.pending);
  }

  /** After the worker has stopped. */
  async stop(): Promise<void> {
    for (const id of this.open.keys()) this.end(id);
    await Promise.all(this.pending);
  }

  private add(ctx: Context, skill: Skill, session: Session): Open {
    this.end(skill.id);
    const entry: Open = { session, revision: skill.revision, users: 0 };
    this.open.set(skill.id, entry);
    session.lost.addEventListener("abort", () => {
      if (this.open.get(skill.id) !== entry) return;
      this.end(skill.id);
      // Otherwise whoever is using it says so.
      if (entry.users > 0) return;
      const recorded = recordFault(ctx, skill, session.lost.reason as SkillFault);
      this.track(recorded.catch((err: unknown) => ctx.log.error({ err }, "A skill's fault was not saved")));
    });
    return entry;
  }

  private track(work: Promise<unknown>): void {
    this.pending.add(work);
    void work.finally(() => this.pending.delete(work));
  }
}
