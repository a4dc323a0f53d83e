import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fail, manifestOf } from "./workspace.js";

const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;

/**
 * The licences of the named packages and of all that they depend on, which a bundle must carry with it.
 * @param {{ folder: string, names: string[] }[]} dependents
 * @returns {string}
 */
export function notices(dependents) {
  const folders = new Set(
    dependents.flatMap(({ folder, names }) => names.map((name) => locate(name, folder))),
  );
  // A Set's iterator also visits what is added on the way.
  for (const folder of folders) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) folders.add(locate(name, folder));
  }
  const thirdParty = [...folders].filter((folder) => !manifestOf(folder).name.startsWith("@jarvis/"));
  const entries = [...new Set(thirdParty.map(noticeOf))].sort();
  return ["This package may contain code from the following.", ...entries].join(`\n\n${"=".repeat(80)}\n\n`);
}

/**
 * Not `require.resolve`, since a package's `exports` may hide its manifest.
 * @param {string} name
 * @param {string} dependent the folder of the package that needs it
 * @returns {string}
 */
function locate(name, dependent) {
  // With a slash, a package that is named like one of Node's own modules is still looked up.
  const parents = createRequire(path.join(dependent, "package.json")).resolve.paths(`${name}/`) ?? [];
  const found = parents.map((parent) => path.join(parent, name)).find((folder) => existsSync(folder));
  return realpathSync(found ?? fail(`${name}, which ${dependent} needs, is not installed.`));
}

/**
 * @param {string} folder
 * @returns {string}
 */
function noticeOf(folder) {
  const { name, version, license, repository } = manifestOf(folder);
  const source = typeof repository === "object" ? repository.url : repository;
  const heading = [`${name} ${version}`, license && `Licence: ${license}`, source && `Source: ${source}`];
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => readFileSync(path.join(folder, entry.name), "utf8").trim());
  return [heading.filter(Boolean).join("\n"), ...texts].join("\n\n");
}
