export { FakeClock } from "./fake-clock.ts";
export { gate } from "./gate.ts";
export { type ModelCall, type ModelReply, ModelServer, type Protocol } from "./model-server.ts";
export { installOpencode } from "./opencode.ts";
export { ServerProcess } from "./server-process.ts";
export { signInOverHttp } from "./sign-in.ts";
export { StandIn } from "./stand-in.ts";
export { type Defer, noHost, tempDir } from "./temp-dir.ts";
export { logLine, TestHost } from "./test-host.ts";
