import type { Preset } from "./catalog.ts";

export interface Endpoint {
  preset: Preset;
  baseUrl: string;
  apiKey: string | null;
  /** For a preset that is a program. */
  cli?: CliHost;
}

/** This package starts no process, so its caller lends it the means. */
export interface CliHost {
  now(): number;
  /** Runs the program to its end, in an empty folder. Rejects if it cannot be started, or is aborted. */
  run(run: CliRun): Promise<void>;
}

export interface CliRun {
  /** Is given a file that holds `system`. */
  args: (systemFile: string) => string[];
  system: string;
  env: Record<string, string>;
  input: string;
  signal: AbortSignal;
  onOutput: (stream: "stdout" | "stderr", text: string) => void;
}

export interface JsonSchema {
  type: "object";
  [keyword: string]: unknown;
}

export interface ToolSpec {
  name: string;
  description: string;
  parameters: JsonSchema;
}

/** As the model wrote it: the tool may not exist, and the arguments may not be JSON. */
export interface RequestedCall {
  name: string;
  arguments: string;
}

export interface ChatRequest {
  model: string;
  system: string;
  user: string;
  /** The answer and any thinking together. */
  maxTokens: number;
  effort: "low" | "medium";
  /** Asks for the provider's JSON-schema mode. */
  format?: { name: string; schema: JsonSchema };
  /** Never with `format`, which Groq refuses. */
  tools?: ToolSpec[];
  /** Receives all of the text so far, each time that more arrives. */
  onText?: (text: string) => void;
  signal: AbortSignal;
}

export interface Usage {
  /** Includes the tokens read from the cache, and those written to it. */
  inputTokens: number;
  cachedTokens: number;
  cacheWriteTokens?: number;
  outputTokens: number;
  /** What the provider itself says that the call cost. */
  billedUsd?: number;
}

export interface ChatResult {
  text: string;
  toolCalls?: RequestedCall[];
  /** The server takes no tools for this model, so it was asked without them. */
  toolless?: true;
  ending: "complete" | "cut_off" | "refused" | "malformed";
  usage: Usage | null;
  /** The rate limit that the reply announced. */
  tokensPerMinute: number | null;
}

export interface Provider {
  chat(request: ChatRequest): Promise<ChatResult>;
  listModels(signal: AbortSignal): Promise<string[]>;
}

/** The client options that all three SDKs take. */
export interface SdkOptions {
  baseURL: string;
  timeout: number;
  maxRetries: number;
  logLevel: "off";
}
