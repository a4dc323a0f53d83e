import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Defer } from "../temp-dir.ts";
import { BotApi, type BotRequest } from "./bot-api.ts";
import { discordWire, ntfyWire, slackWire } from "./webhooks.ts";
import type { Reply, Wire } from "./wire.ts";

type Kind = "discord" | "slack" | "telegram" | "ntfy";

interface Delivered {
  id: number;
  at: number;
  /** What a reader sees. */
  text: string;
  /** What the service made of it beyond plain text, such as a mention or a preview. */
  effects: string[];
  url: URL;
  body: BotRequest;
}

/** One of the four services on loopback. It refuses what the real one documents that it refuses. */
export class ChannelServer {
  static readonly SECRET = "s3cret-of-the-channel";
  readonly messages: Delivered[] = [];
  /** The status of each message that it did not take. */
  readonly refusals: number[] = [];
  readonly bot = new BotApi();
  /** Answers a message in the service's place. A status of 0 drops the connection. */
  fault: (request: { url: URL }) => Reply | undefined | Promise<Reply | undefined> = () => undefined;

  private readonly wire: Wire<BotRequest>;
  private limitedUntil = 0;
  private readonly server: Server = createServer((req, res) => {
    const gone = new AbortController();
    res.on("close", () => gone.abort());
    this.answer(req, gone.signal).then(
      ({ status, body, headers }) => {
        if (status === 0) res.destroy();
        else res.writeHead(status, headers).end(typeof body === "object" ? JSON.stringify(body) : body);
      },
      () => res.destroy(),
    );
  });

  private constructor(
    readonly kind: Kind,
    private readonly clock: { now(): number },
  ) {
    const wires = {
      discord: discordWire(),
      slack: slackWire(),
      ntfy: ntfyWire(`tk_${ChannelServer.SECRET}`),
    };
    this.wire = kind === "telegram" ? this.bot.wire : (wires[kind] as Wire<object>);
  }

  /** Its rates are counted by `clock`. */
  static async start(defer: Defer, kind: Kind, clock: { now(): number } = Date): Promise<ChannelServer> {
    const service = new ChannelServer(kind, clock);
    await once(service.server.listen(0, "127.0.0.1"), "listening");
    defer(() => {
      service.server.closeAllConnections();
      service.server.close();
    });
    return service;
  }

  /** What connects a channel to this server. */
  get target(): Record<string, string> {
    const { kind } = this;
    const { SECRET } = ChannelServer;
    const server = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    if (kind === "telegram") return { kind, server, token: `123:${SECRET}` };
    if (kind === "ntfy") return { kind, server, topic: SECRET, token: `tk_${SECRET}` };
    return { kind, webhook: `${server}/hooks/123/${SECRET}` };
  }

  get texts(): string[] {
    return this.messages.map(({ text }) => text);
  }

  /** Answers 429 for this long, as if others had used up the allowance. */
  limitFor(ms: number): void {
    this.limitedUntil = this.clock.now() + ms;
  }

  private async answer(req: IncomingMessage, gone: AbortSignal): Promise<Reply> {
    const url = new URL(req.url ?? "", "http://127.0.0.1");
    const bytes = await buffer(req);
    const body = JSON.parse(bytes.toString()) as BotRequest;
    const method = this.kind === "telegram" ? url.pathname.split("/")[2] : undefined;
    const path = { telegram: `/bot123:${ChannelServer.SECRET}/${method ?? ""}`, ntfy: "/" }[
      this.kind as string
    ];
    if (url.pathname !== (path ?? `/hooks/123/${ChannelServer.SECRET}`))
      return this.refuse({ status: method ? 401 : 404 });
    if (method && method !== "sendMessage") return this.bot.call(method, body, gone);

    const fault = await this.fault({ url });
    if (fault) return this.refuse(fault);
    const at = this.clock.now();
    const wait =
      at < this.limitedUntil
        ? (this.limitedUntil - at) / 1000
        : Math.max(...this.wire.allowances.map((each) => each.take(at)));
    if (wait > 0) return this.refuse(this.wire.slowDown(wait));
    const refusal = this.wire.check(body, {
      url,
      bytes: bytes.length,
      authorization: req.headers.authorization,
    });
    if (refusal) return this.refuse(refusal);

    const { text, effects } = this.wire.read(body);
    if (/\p{Surrogate}/u.test(text)) return this.refuse({ status: 400, body: "The text is not UTF-8" });
    const id = this.messages.length + 1;
    this.messages.push({ id, at, text, effects, url, body });
    return this.wire.accept(url, id);
  }

  private refuse(reply: Reply): Reply {
    this.refusals.push(reply.status);
    return reply;
  }
}
