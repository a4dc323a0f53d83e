// Builds what the two packages hold. Their manifests' `files` say which of it goes in.
import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { notices } from "./notices.js";
import { ensureBuilt, manifestOf, prepareWith, root } from "./workspace.js";

const NOTICES = "THIRD-PARTY-NOTICES.txt";

/** @returns {void} */
export function buildPackage() {
  ensureBuilt();
  buildClient();
  const server = path.join(root, "apps/server");
  const web = path.join(root, "apps/web");
  const bundled = [
    { folder: server, names: Object.keys(manifestOf(server).dependencies ?? {}) },
    // The MCP SDK has these compiled in without their licences. They are installed only for their notices.
    { folder: server, names: ["@cfworker/json-schema", "ajv", "ajv-formats", "content-type"] },
    // Tailwind is a build tool, but its base styles are in the result.
    { folder: web, names: [...Object.keys(manifestOf(web).dependencies ?? {}), "tailwindcss"] },
  ];
  writeFileSync(path.join(root, NOTICES), notices(bundled));
}

/** @returns {void} */
export function buildClient() {
  prepareWith("exec", "turbo", "run", "bundle", "--filter=@jarvis/client");
  const folder = path.join(root, "packages/client");
  // It bundles all that it uses, so it has only development dependencies. Of the workspace it uses only types.
  const names = Object.keys(manifestOf(folder).devDependencies ?? {}).filter(
    (name) => !name.startsWith("@jarvis/"),
  );
  writeFileSync(path.join(folder, "dist", NOTICES), notices([{ folder, names }]));
  copyFileSync(path.join(root, "LICENSE"), path.join(folder, "dist/LICENSE"));
}
