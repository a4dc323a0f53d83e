import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";

const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");

execFileSync(process.execPath, [prisma, "generate", "--schema", "../../prisma/schema.prisma", "--no-hints"], {
  stdio: "inherit",
  // `generate` downloads the native schema engine though it never runs it. Any executable stops that.
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
});
