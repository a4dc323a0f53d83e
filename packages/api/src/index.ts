export type {
  EventArea,
  EventPayloads,
  LIMITS,
  LiveFrame,
  MachineLoad,
  PostTypes,
  Purpose,
  PushMessage,
  RefusalCode,
  StoredEvent,
  TroubleReason,
  Typing,
} from "@jarvis/core";
export { BODY_TOO_LARGE } from "./body.ts";
export { INSUFFICIENT_STORAGE, logUnexpected } from "./errors.ts";
export { serveLiveEvents } from "./live-stream.ts";
export { serveMcp } from "./mcp/index.ts";
export { sendJson, serveRest } from "./rest/app.ts";
export { REST_CALLS } from "./rest/routes/index.ts";
export { type AppRouter, appRouter, type Inputs, type Outputs } from "./root.ts";
