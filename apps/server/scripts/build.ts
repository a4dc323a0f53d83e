import { readdirSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
// eslint-disable-next-line import-x/no-relative-packages -- the root's manifest is the one that npm installs
import manifest from "../../../package.json" with { type: "json" };

/** Prisma ships its query compiler as 4 MB of base64, which would stay in memory twice. It hands that to `Buffer.from`, which also takes an object whose value is the bytes. */
const compilerAsFile: Plugin = {
  name: "compiler-as-file",
  setup(builder) {
    const namespace = "compiler";
    builder.onLoad({ filter: /wasm-base64\.mjs$/ }, ({ path }) => ({
      pluginData: path,
      contents: `import { readFileSync } from "node:fs";
        import file from "query-compiler.wasm";
        export const wasm = { valueOf: () => readFileSync(new URL(file, import.meta.url)) };`,
    }));
    builder.onResolve({ filter: /^query-compiler\.wasm$/ }, ({ path, pluginData }) => ({
      path,
      namespace,
      pluginData: pluginData as string,
    }));
    builder.onLoad({ filter: /./, namespace }, async ({ pluginData }) => {
      const { wasm } = (await import(pathToFileURL(pluginData as string).href)) as { wasm: string };
      return { contents: Buffer.from(wasm, "base64"), loader: "file" };
    });
  },
};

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
  // V8 keeps the source in memory. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: "none",
  plugins: [compilerAsFile],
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
