import type { IncomingMessage } from "node:http";
import type { Env } from "@jarvis/core";
import proxyAddress from "proxy-addr";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

const ATTEMPTS = 10;
const WINDOW_SECONDS = 5 * 60;

const isNearby = proxyAddress.compile(["loopback", "linklocal", "uniquelocal"]);

/** Counts sign-in attempts for each address. */
export class Attempts {
  private readonly limiter = new RateLimiterMemory({ points: ATTEMPTS, duration: WINDOW_SECONDS });

  constructor(private readonly env: Env) {}

  /** Counted before the password is checked, so that parallel guesses count. Returns the seconds to wait, or 0. */
  async take(req: IncomingMessage): Promise<number> {
    try {
      await this.limiter.consume(this.addressOf(req));
      return 0;
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      return Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    }
  }

  async forgive(req: IncomingMessage): Promise<void> {
    await this.limiter.delete(this.addressOf(req));
  }

  /** X-Forwarded-For is believed only for the one hop that a configured, nearby proxy added. */
  private addressOf(req: IncomingMessage): string {
    return proxyAddress(
      req,
      (address, hop) => this.env.PUBLIC_URL !== undefined && hop === 0 && isNearby(address, hop),
    );
  }
}
