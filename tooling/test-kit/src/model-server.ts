import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { exampleOf, type Schema } from "./schema-example.ts";
import type { Defer } from "./temp-dir.ts";
import { type Answer, type Protocol, sendAnswer, sendError, sendModels, type WireError } from "./wire.ts";

export type { Protocol };

interface WireRequest {
  model: string;
  stream?: boolean;
  system?: string;
  messages: { role: string; content: string | { text?: string }[] | null }[];
  tools?: { name?: string; function?: { name: string } }[];
  max_tokens?: number;
  max_completion_tokens?: number;
  temperature?: number;
  response_format?: { json_schema: { schema: Schema } };
  output_config?: { format?: { schema: Schema } };
}

export interface ModelCall {
  protocol: Protocol;
  model: string;
  key: string | undefined;
  system: string;
  user: string;
  maxTokens: number;
  schema: Schema | undefined;
  /** Which step of a debate the schema belongs to; `text` where there is none. */
  step: "opening" | "rebuttal" | "resolution" | "other" | "text";
  /** The names of the tools that it offers. */
  tools: string[];
  /** What the tools have returned since the user last spoke. */
  toolResults: string[];
  body: WireRequest;
}

export interface ModelReply extends Partial<Omit<Answer, "model" | "inputTokens">> {
  /** Laid over a valid example of the requested schema. */
  fields?: Record<string, unknown>;
  error?: WireError;
}

const PREFIXES: [string, Protocol][] = [
  ["/groq/openai/v1/", "groq"],
  ["/anthropic/v1/", "anthropic"],
  ["/openai/v1/", "openai"],
];

/** A loopback server that speaks the Groq, Anthropic and OpenAI protocols and says what a test scripts. */
export class ModelServer {
  static readonly KEY = "test-key-0123456789";
  readonly calls: ModelCall[] = [];
  models: string[] = [
    "openai/gpt-oss-20b",
    "openai/gpt-oss-120b",
    "claude-haiku-5-5",
    "claude-sonnet-5-6",
    "local-model",
  ];
  /** Sent with every answer. By default, the rate limit of a paid plan. */
  headers: Record<string, string> = { "x-ratelimit-limit-tokens": "1000000" };
  mostAtOnce = 0;
  reply: (call: ModelCall) => ModelReply | undefined | Promise<ModelReply | undefined> = () => undefined;

  private atOnce = 0;
  private readonly server: Server = createServer((req, res) => void this.handle(req, res));

  static async start(defer: Defer): Promise<ModelServer> {
    const model = new ModelServer();
    // On a stalled machine it would close an idle connection just as a call is sent on it.
    model.server.keepAliveTimeout = 0;
    await once(model.server.listen(0, "127.0.0.1"), "listening");
    defer(() => {
      model.server.closeAllConnections();
      model.server.close();
    });
    return model;
  }

  baseUrl(protocol: Protocol): string {
    const { port } = this.server.address() as AddressInfo;
    return `http://127.0.0.1:${port}/${protocol}${protocol === "openai" ? "/v1" : ""}`;
  }

  /** The variables that connect Jarvis Bridge to this server. */
  env(protocol: Protocol): Record<string, string> {
    const url = this.baseUrl(protocol);
    if (protocol === "groq") return { GROQ_BASE_URL: url, GROQ_API_KEY: ModelServer.KEY };
    if (protocol === "anthropic") return { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: ModelServer.KEY };
    return { AI_BASE_URL: url, AI_MODEL: "local-model" };
  }

  callsFor(step: ModelCall["step"]): ModelCall[] {
    return this.calls.filter((call) => call.step === step);
  }

  private async handle(req: IncomingMessage, res: ServerResponse): Promise<void> {
    const protocol = PREFIXES.find(([prefix]) => req.url?.startsWith(prefix))?.[1];
    if (!protocol) return sendError(res, "openai", { status: 404, message: "No such path" });
    const key = req.headers.authorization?.replace(/^Bearer /, "");
    // Like real providers, it repeats the key in its refusal, so that tests can watch for leaks.
    const wrongKey =
      protocol !== "openai" && key !== ModelServer.KEY
        ? { status: 401, code: "invalid_api_key", message: `Invalid API key: ${key ?? ""}` }
        : undefined;
    if (req.method === "GET") {
      return wrongKey ? sendError(res, protocol, wrongKey) : sendModels(res, protocol, this.models);
    }

    const call = readCall(protocol, key, (await json(req)) as WireRequest);
    this.calls.push(call);
    const refusal = wrongKey ?? this.refusalOf(call);
    if (refusal) return sendError(res, protocol, refusal);

    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.atOnce);
    const { fields, error, ...reply } = (await this.reply(call)) ?? {};
    this.atOnce--;
    if (error) return sendError(res, protocol, error);
    const text = call.schema
      ? JSON.stringify({ ...(exampleOf(call.schema) as object), ...fields })
      : "Ready.";
    res.setHeaders(new Headers(this.headers));
    await sendAnswer(res, protocol, call.body.stream === true, {
      text,
      ending: "complete",
      model: call.model,
      inputTokens: Math.ceil((call.system + call.user).length / 4),
      ...reply,
    });
  }

  /** The documented refusals that a client has to avoid. */
  private refusalOf({ protocol, model, schema, body }: ModelCall): WireError | undefined {
    if (!this.models.includes(model)) {
      return { status: 404, code: "model_not_found", message: `The model ${model} does not exist` };
    }
    if (protocol === "groq" && schema && (body.stream || body.tools)) {
      return { status: 400, message: "json_schema cannot be streamed, or used with tools" };
    }
    if (
      protocol === "anthropic" &&
      ("temperature" in body || /"(maximum|maxItems)":/.test(JSON.stringify(schema ?? {})))
    ) {
      return { status: 400, message: "Unsupported parameter or schema keyword" };
    }
    return undefined;
  }
}

function readCall(protocol: Protocol, key: string | undefined, body: WireRequest): ModelCall {
  const messages = body.messages.map(({ role, content }) => ({
    role,
    text: Array.isArray(content) ? content.map(({ text }) => text ?? "").join("") : (content ?? ""),
  }));
  const said = (role: string): string => messages.findLast((message) => message.role === role)?.text ?? "";
  const sinceUser = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
  const schema = body.response_format?.json_schema.schema ?? body.output_config?.format?.schema;
  const maxTokens = body.max_tokens ?? body.max_completion_tokens ?? 0;
  const system = body.system ?? said("system");
  return {
    protocol,
    key,
    body,
    schema,
    maxTokens,
    system,
    user: said("user"),
    model: body.model,
    step: stepOf(schema),
    tools: (body.tools ?? []).map((tool) => tool.function?.name ?? tool.name ?? ""),
    toolResults: sinceUser.filter(({ role }) => role === "tool").map(({ text }) => text),
  };
}

function stepOf(schema: Schema | undefined): ModelCall["step"] {
  if (!schema?.properties) return "text";
  if ("verdict" in schema.properties) return "resolution";
  if ("best" in schema.properties) return "rebuttal";
  return "stance" in schema.properties ? "opening" : "other";
}
