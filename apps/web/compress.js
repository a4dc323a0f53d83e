// Puts a Brotli copy beside each script and style sheet that a page starts with, or that is small, for the server
// to send as it is. The rest, chiefly diagrams, would take ten seconds more, and go out in gzip.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const SMALL_BYTES = 30_000;

const manifests = readdirSync(".next/server/app", { recursive: true })
  .filter((file) => file.endsWith("client-reference-manifest.js"))
  .map((file) => `.next/server/app/${file}`);
const named = [".next/build-manifest.json", ...manifests].map((file) => readFileSync(file, "utf8")).join();

for (const name of readdirSync(".next/static/chunks")) {
  const file = `.next/static/chunks/${name}`;
  const body = readFileSync(file);
  if (named.includes(name) || body.length < SMALL_BYTES)
    writeFileSync(`${file}.br`, brotliCompressSync(body));
}
