export {
  CODING_CLIS,
  type Preset,
  type PresetId,
  PRESET_IDS,
  PRESETS,
  presetForUrl,
  priceUsd,
  PROVIDERS_FOR,
} from "./catalog.ts";
export { connect } from "./connect.ts";
export { LlmError, type LlmErrorKind } from "./errors.ts";
export { estimateTokens, fitPrompt, type Prompt, type Quote } from "./prompt.ts";
export { jsonSchemaOf, type Parsed, parseStructured, visibleText } from "./reply.ts";
export type { ChatRequest, ChatResult, Endpoint, Provider, Usage } from "./types.ts";
