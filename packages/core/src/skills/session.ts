// One connection to a skill's server. This file and those that only it imports load the SDK.
import {
  type CallToolResult,
  Client,
  ProtocolError,
  type RequestOptions,
  SdkHttpError,
  UnsupportedProtocolVersionError,
} from "@modelcontextprotocol/client";
import { DAY } from "../clock.ts";
import type { Scrubber } from "../config/scrubber.ts";
import { clip } from "../text/clip.ts";
import { inTime } from "./arguments.ts";
import { type Catalogue, catalogueOf } from "./catalogue.ts";
import type { Server } from "./definition.ts";
import { SkillFault } from "./fault.ts";
import { httpLink } from "./http-link.ts";
import type { Link } from "./link.ts";
import type { StoredTool } from "./load.ts";
import { stdioLink } from "./stdio-link.ts";

const PAGES = 20;
const CATALOGUE_MS = 5000;
const DETAIL = 800;

export interface Reply {
  text: string;
  /** The server works, and says that the call did not. */
  failed: boolean;
}

/** Its methods throw only a scrubbed SkillFault, or the reason of their signal. */
export class Session {
  private readonly gone = new AbortController();
  /** Aborts, with a SkillFault, when the server is lost or the session is closed. */
  readonly lost = this.gone.signal;
  private readonly links: Link[] = [];
  private client?: Promise<Client>;
  private closing?: Promise<unknown>;

  constructor(
    private readonly server: Server,
    private readonly scrubber: Scrubber,
  ) {}

  list(prefix: string, signal: AbortSignal): Promise<Catalogue> {
    return this.ask(signal, async (client, options) => {
      const { tools } = await client.listTools(undefined, { ...options, cacheMode: "bypass" });
      return inTime(CATALOGUE_MS, () => catalogueOf(prefix, tools, this.scrubber));
    });
  }

  call(
    { ownName: name, schema }: StoredTool,
    args: Record<string, unknown>,
    signal: AbortSignal,
  ): Promise<Reply> {
    return this.ask(signal, async (client, options) => {
      // Without its output schema, which the SDK would compile and run.
      const toolDefinition = { name, inputSchema: { ...schema, type: "object" as const } };
      try {
        const result = await client.callTool({ name, arguments: args }, { ...options, toolDefinition });
        return { text: this.scrubber.scrub(textIn(result)), failed: result.isError === true };
      } catch (error) {
        if (!(error instanceof ProtocolError)) throw error;
        return { text: this.scrubber.scrub(error.message), failed: true };
      }
    });
  }

  async close(why: SkillFault = new SkillFault("stopped")): Promise<void> {
    this.lose(why);
    await (this.closing ??= Promise.all(this.links.map((link) => link.close())));
  }

  private lose({ reason, detail }: SkillFault): void {
    this.gone.abort(new SkillFault(reason, clip(this.scrubber.scrub(detail), DETAIL).toWellFormed()));
  }

  private async ask<T>(
    given: AbortSignal,
    work: (client: Client, options: RequestOptions) => Promise<T>,
  ): Promise<T> {
    const signal = AbortSignal.any([given, this.lost]);
    signal.throwIfAborted();
    const aborted = new Promise<never>((_, reject) =>
      signal.addEventListener("abort", () => reject(signal.reason as Error)),
    );
    try {
      // The time limits are in the signal, by the company's clock.
      const done = (this.client ??= this.connect()).then((client) => work(client, { signal, timeout: DAY }));
      return await Promise.race([aborted, done]);
    } catch (error) {
      given.throwIfAborted();
      const said = error instanceof SdkHttpError ? `HTTP ${error.status}` : (error as Error).message;
      this.lose(new SkillFault("bad_answer", said));
      throw this.lost.reason;
    }
  }

  /** A program is first greeted in the older way, since some end at a request that they do not know. */
  private async connect(
    mode: "auto" | "legacy" = this.server.kind === "http" ? "auto" : "legacy",
  ): Promise<Client> {
    this.lost.throwIfAborted();
    const lose = (fault: SkillFault): void => void (link === this.links[0] && this.lose(fault));
    const link: Link =
      this.server.kind === "http" ? httpLink(this.server, lose) : stdioLink(this.server, this.scrubber, lose);
    this.links.unshift(link);
    const client = new Client(
      { name: "jarvis-bridge", version: "1" },
      { versionNegotiation: { mode }, listMaxPages: PAGES, logger: {} },
    );
    this.lost.addEventListener("abort", () =>
      queueMicrotask(() => void this.close().then(() => client.close())),
    );
    try {
      await client.connect(link.transport, { signal: this.lost, timeout: DAY });
      return client;
    } catch (error) {
      if (mode === "auto" || !(error instanceof UnsupportedProtocolVersionError)) throw error;
      const modern = this.connect("auto");
      void link.close();
      return modern;
    }
  }
}

/** Agents read only text. */
function textIn({ content, structuredContent }: CallToolResult): string {
  const pieces = content.map((block) => {
    if (block.type === "text") return block.text;
    if (block.type === "resource_link") return `${block.name}: ${block.uri}`;
    if (block.type === "resource" && "text" in block.resource) return block.resource.text;
    return `[${block.type} left out]`;
  });
  return pieces.join("\n") || (structuredContent === undefined ? "" : JSON.stringify(structuredContent));
}
