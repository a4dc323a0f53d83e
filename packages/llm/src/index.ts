export {
  CODING_CLIS,
  type PresetId,
  PRESET_IDS,
  PRESETS,
  presetForUrl,
  priceUsd,
  PROVIDERS_FOR,
} from "./catalog.ts";
export {
  CLAUDE_ARGS,
  CLAUDE_VARIABLES,
  type ClaudeEvent,
  claudeEvent,
  ClaudeTally,
} from "./cli/claude-stream.ts";
export { type CliFault, cliFault } from "./cli/faults.ts";
export { eventOf, LineReader } from "./cli/lines.ts";
export { connect } from "./connect.ts";
export { LlmError, retryAfterMs } from "./errors.ts";
export { estimateTokens, fitPrompt, type Prompt, type Quote } from "./prompt.ts";
export { jsonSchemaOf, type Parsed, parseJson, parseStructured, visibleText } from "./reply.ts";
export type {
  ChatRequest,
  ChatResult,
  CliRun,
  Endpoint,
  JsonSchema,
  Provider,
  RequestedCall,
  ToolSpec,
  Usage,
} from "./types.ts";
