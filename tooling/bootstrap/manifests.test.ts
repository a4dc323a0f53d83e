// npm installs from the root's manifest, and cannot read pnpm's catalog. So it repeats some versions.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { manifestOf, root } from "./workspace.js";

const manifest = (...folder) => manifestOf(path.join(root, ...folder));
const { version, dependencies, devDependencies, engines, files } = manifest();

it.each(Object.entries(dependencies))("installs the %s that the server is tested with", (name, wanted) => {
  expect(wanted).toBe(manifest("apps/server/node_modules", name).version);
});

it("names only exact versions, which npm can install in a clone", () => {
  const inexact = Object.entries(devDependencies).filter(([, wanted]) => !/^\d+\.\d+\.\d+$/.test(wanted));
  expect(inexact).toEqual([]);
});

it("gives the client the release's version, and nothing to install", () => {
  const client = manifest("packages/client");
  expect(client).toMatchObject({ version, engines });
  expect(client.dependencies).toBeUndefined();
});

it("lets the source of all that is packed into Docker's build", () => {
  const rules = readFileSync(path.join(root, ".dockerignore"), "utf8").split("\n");
  const tops = files.filter((file) => !file.startsWith("!")).map((file) => file.split("/")[0]);
  expect(tops.filter((top) => !rules.includes(`!${top}`))).toEqual(["THIRD-PARTY-NOTICES.txt"]);
});
