// Runs a program where it can write only what its box names. See docs/sandbox.md.
export { type Box, privateFolders } from "./box.ts";
export { sandboxFault } from "./fault.ts";
export { findProgram } from "./paths.ts";
export { runInBox } from "./run-in-box.ts";
