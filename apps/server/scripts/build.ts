import { build } from "esbuild";
// eslint-disable-next-line import-x/no-relative-packages -- the root's manifest is the one that npm installs
import manifest from "../../../package.json" with { type: "json" };

await build({
  entryPoints: ["src/main.ts"],
  outfile: "dist/main.js",
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  sourcemap: true,
  // What npm installs beside the bundle: chiefly native addons, and Next, which reads its own files at run time.
  external: Object.keys(manifest.dependencies),
  // The CommonJS packages in the bundle call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  logLevel: "warning",
});
