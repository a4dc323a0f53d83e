import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { declarations } from "./declarations.ts";

await build({
  entryPoints: ["src/index.ts"],
  outfile: "dist/index.js",
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  // Node prints an error under the name of its class.
  keepNames: true,
  logLevel: "warning",
});

for (const [name, text] of Object.entries(await declarations())) writeFileSync(`dist/${name}`, text);
