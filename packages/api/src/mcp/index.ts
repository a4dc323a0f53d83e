import type { handleMcp } from "./handler.ts";

/** The SDK is loaded by the first request that needs it. */
export const serveMcp: typeof handleMcp = async (...args) =>
  (await import("./handler.ts")).handleMcp(...args);
