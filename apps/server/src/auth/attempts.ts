import type { IncomingMessage } from "node:http";
import type { Env } from "@jarvis/core";
import proxyAddress from "proxy-addr";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

const isNearby = proxyAddress.compile(["loopback", "linklocal", "uniquelocal"]);

/** Counts attempts for each address. Its methods return the seconds to wait, or 0. */
export class Attempts {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly env: Env,
    { attempts, minutes }: { attempts: number; minutes: number },
  ) {
    this.limiter = new RateLimiterMemory({ points: attempts, duration: minutes * 60 });
  }

  /** With `about`, that one thing from the address has a count of its own. */
  async take(req: IncomingMessage, about: string = ""): Promise<number> {
    try {
      await this.limiter.consume(this.addressOf(req) + about);
      return 0;
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      return secondsLeft(refusal);
    }
  }

  /** As `take`, but it counts nothing. */
  async peek(req: IncomingMessage): Promise<number> {
    const taken = await this.limiter.get(this.addressOf(req));
    return taken?.remainingPoints === 0 ? secondsLeft(taken) : 0;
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

function secondsLeft({ msBeforeNext }: RateLimiterRes): number {
  return Math.max(1, Math.ceil(msBeforeNext / 1000));
}
