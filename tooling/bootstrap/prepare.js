// The `prepare` script, which is the only one that npm runs both for `npm pack` and for a git URL.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import path from "node:path";
import { buildPackage } from "./package.js";
import { ensureInstalled, manifestOf, npmScript, root } from "./workspace.js";

// npm sets this when it makes a package of this folder. Installing the folder's own dependencies, with npm
// or pnpm, also runs `prepare`, and must build nothing.
const packed = process.env.npm_package_resolved;

if (packed) {
  if (process.env.npm_command === "install" && path.isAbsolute(packed)) undoGlobalLink();
  ensureInstalled();
  buildPackage();
}

/**
 * For a git URL, npm first runs `npm install` in a temporary clone. Under `--global` that inherits the flag,
 * and replaces the folder that npm is about to fill with a link to the clone, which is then deleted. This puts
 * the empty folder back.
 *
 * Dependencies that npm had already unpacked there would be lost too. It unpacks a package that has
 * `bundleDependencies` before any other, which is why the manifest names one.
 * @returns {void}
 */
function undoGlobalLink() {
  // This inherits the flag as well, and without it names the clone's own node_modules.
  const modules = execFileSync(process.execPath, [npmScript(), "root"], { encoding: "utf8" }).trim();
  const target = path.join(modules, manifestOf(root).name);
  if (!existsSync(target) || realpathSync(target) !== realpathSync(root)) return;
  unlinkSync(target);
  mkdirSync(target);
}
