export { callRef, callView, readCall } from "./calls.ts";
export { decideCall, decideCallInput, dismissCall } from "./decide.ts";
export { listTools, listToolsInput, setPermission, setPermissionInput, toolView } from "./permissions.ts";
export { readResearch, researchRef, researchView } from "./research.ts";
