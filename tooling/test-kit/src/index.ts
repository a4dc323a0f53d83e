export { type Defer, tempDir } from "./temp-dir.ts";
