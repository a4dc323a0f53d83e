// Rate limits for whoever is not the owner or a key. Those two are limited by what they may spend.
import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Env } from "@jarvis/core";
import { Attempts } from "./attempts.ts";
import type { Visitor } from "./identify.ts";

/** Those that the app makes are longer. A shorter one was typed into a variable, and might be guessed. */
const UNGUESSABLE_LENGTH = 32;

export class Throttle {
  private readonly requests: Attempts;
  private readonly failures: Attempts;
  private readonly guesses: Attempts;
  private readonly sameGuess: Attempts;

  constructor(env: Env) {
    this.requests = new Attempts(env, { attempts: 600, minutes: 1 });
    this.failures = new Attempts(env, { attempts: 60, minutes: 5 });
    this.guesses = new Attempts(env, { attempts: 60, minutes: 5 });
    this.sameGuess = new Attempts(env, { attempts: 1, minutes: 5 });
  }

  /** The seconds that the request must wait, or 0 if it may go on. */
  async waitFor(req: IncomingMessage, { actor, secret }: Visitor): Promise<number> {
    const isWrong = secret !== undefined && actor.kind === "anonymous";
    if (secret !== undefined && secret.length < UNGUESSABLE_LENGTH) {
      // Right or wrong, or the answer would still tell which.
      const locked = await this.guesses.peek(req);
      if (locked > 0) return locked;
      // A script that repeats one stale key is not guessing, and must not lock out the others on its machine.
      const digest = createHash("sha256").update(secret).digest("hex");
      if (isWrong && (await this.sameGuess.take(req, digest)) === 0) await this.guesses.take(req);
    }
    if (isWrong) return this.failures.take(req);
    // A count of its own, so that an agent in a loop does not shut out a guest on the same machine.
    if (actor.kind === "run") return this.requests.take(req, secret);
    return actor.kind === "anonymous" || actor.kind === "guest" ? this.requests.take(req) : 0;
  }
}
