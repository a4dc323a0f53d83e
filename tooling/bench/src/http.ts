// The load generator. It shares the machine with the server, so it is node:http and nothing more.
import { Agent, type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";

export interface Request {
  path: string;
  body?: object;
}

export class Client {
  private readonly agent = new Agent({ keepAlive: true });

  constructor(
    private readonly url: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  /** Resolves when the head has come. Anything but success throws, so that no refusal is timed as an answer. */
  async open({ path, body }: Request): Promise<IncomingMessage> {
    const reply = await new Promise<IncomingMessage>((resolve, reject) => {
      const headers = { ...this.headers, ...(body && { "content-type": "application/json" }) };
      request(this.url + path, { agent: this.agent, method: body ? "POST" : "GET", headers }, resolve)
        .on("error", reject)
        .end(body && JSON.stringify(body));
    });
    if (reply.statusCode === 200 || reply.statusCode === 201) return reply;
    throw new Error(`${path} answered ${String(reply.statusCode)}: ${String(await buffer(reply))}`);
  }

  async send(call: Request): Promise<Buffer[]> {
    const reply = await this.open(call);
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      reply.on("data", (chunk: Buffer) => chunks.push(chunk));
      reply.on("end", () => resolve(chunks)).on("error", reject);
    });
  }

  async json<T>(call: Request): Promise<T> {
    return JSON.parse(String(Buffer.concat(await this.send(call)))) as T;
  }

  close(): void {
    this.agent.destroy();
  }
}

export function query(procedure: string, input: object = {}): Request {
  return { path: `/api/trpc/${procedure}?input=${encodeURIComponent(JSON.stringify(input))}` };
}

export function mutation(procedure: string, body: object): Request {
  return { path: `/api/trpc/${procedure}`, body };
}
