import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";
// eslint-disable-next-line import-x/no-relative-packages -- the root's manifest is the one that npm installs
import manifest from "../../../package.json" with { type: "json" };

const { metafile } = await build({
  entryPoints: ["src/main.ts"],
  outdir: "dist",
  // `jarvis run` then loads neither the server nor a native addon.
  splitting: true,
  metafile: true,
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

// Afterwards, since cron may start the command at any moment.
for (const name of readdirSync("dist")) if (!(`dist/${name}` in metafile.outputs)) rmSync(`dist/${name}`);
