// Sends a run's two pings. It never throws, and never keeps the command waiting for long.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { setTimeout } from "node:timers/promises";
import type { Destination, Trouble } from "./destination.ts";

/** From the command's end. */
const PATIENCE_MS = 5000;
/** The end waits this long for the start to be answered, so that they arrive in order. */
const START_PATIENCE_MS = 2000;

export class Reporter {
  private readonly rid = randomUUID();
  private readonly started: Promise<unknown>;

  /** Without an address it reports to this machine's server. */
  constructor(
    private readonly name: string,
    private readonly address: string | null,
  ) {
    this.started = this.send("start");
  }

  end(code: number, output: Buffer): Promise<Trouble | null> {
    const sent = Promise.race([this.started, setTimeout(START_PATIENCE_MS)]).then(() =>
      this.send(String(code), output),
    );
    return Promise.race([sent, setTimeout(PATIENCE_MS, { message: "No answer came.", lasting: false })]);
  }

  private async send(suffix: string, body?: Buffer): Promise<Trouble | null> {
    try {
      const to = await this.destination();
      if (!("url" in to)) return to;
      const { url, headers } = to;
      url.pathname = `${url.pathname.replace(/\/+$/, "")}/${suffix}`;
      url.searchParams.set("rid", this.rid);
      // Not fetch, which takes longer to load than all the rest, and refuses some ports.
      const { request } = await (url.protocol === "https:" ? import("node:https") : import("node:http"));
      const sending = request(url, { method: "POST", headers, agent: false }).on("error", () => undefined);
      const [reply] = (await once(sending.end(body), "response")) as [IncomingMessage];
      const status = reply.resume().statusCode ?? 0;
      if (status < 300) return null;
      return {
        message: `${url.host} answered with status ${status}.`,
        lasting: status < 500 && status !== 429,
      };
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      return { message: `The server was not reached: ${code ?? message}.`, lasting: false };
    }
  }

  /** Looked up for each ping, since the server may be restarted while the command runs. */
  private async destination(): Promise<Destination | Trouble> {
    if (this.address === null) return (await import("./local-server.ts")).findLocalServer(this.name);
    if (/^https?:\/\//i.test(this.address) && URL.canParse(this.address))
      return { url: new URL(this.address) };
    return { message: "--ping needs an address that starts with http:// or https://.", lasting: true };
  }
}
