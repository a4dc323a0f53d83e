import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { tempDir } from "@jarvis/test-kit";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { exerciseClient, exerciseCommand } from "./exercise.js";
import { cleanClone, run } from "./shell.js";

const PRIVATE_FILES = [".env", "apps/server/.env", "apps/web/.env", "data/jarvis.db"];
const NEVER_SHIPPED =
  /(^|\/)\.env|\.db$|\.(test|spec)\.|\.map$|\/cache\/|^package\/(apps|packages)\/\w+\/(src|package\.json)/;

const cleanUps = [];
const afterwards = (cleanUp) => cleanUps.push(cleanUp);
afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

async function installInProject(spec) {
  const project = tempDir(onTestFinished);
  writeFileSync(path.join(project, "package.json"), "{}");
  await run(project, ["npm", "install", spec]);
  return project;
}

/** Installs Jarvis Bridge as a project's dependency, and uses its command and its client. */
async function checkInProject(spec, whileServing) {
  const project = await installInProject(spec);
  const installed = path.join(project, "node_modules");
  await exerciseCommand({ bin: path.join(installed, ".bin/jarvis"), installed }, async (url, key) => {
    await exerciseClient(project, "jarvis-bridge/client", url, key);
    await whileServing?.(url, key);
  });
}

async function checkGlobally(spec) {
  const prefix = tempDir(onTestFinished);
  await run(tempDir(onTestFinished), ["npm", "install", "--global", "--prefix", prefix, spec]);
  await exerciseCommand({ bin: path.join(prefix, "bin/jarvis"), installed: prefix });
}

describe("the tarball", () => {
  let tarball, clientTarball;

  beforeAll(async () => {
    const [clone, packed] = [await cleanClone(afterwards), tempDir(afterwards)];
    for (const file of PRIVATE_FILES) {
      mkdirSync(path.dirname(path.join(clone, file)), { recursive: true });
      writeFileSync(path.join(clone, file), "PRIVATE=1\n");
    }
    // That npm prints only the file's name is part of the check: the docs rely on it.
    const pack = async (folder) =>
      path.join(packed, await run(clone, ["npm", "pack", "--silent", "--pack-destination", packed, folder]));
    // The client goes first, to show that it needs no build of the rest.
    clientTarball = await pack("./packages/client");
    tarball = await pack(".");
    // An install must not lean on the folder that it was built in.
    rmSync(clone, { recursive: true });
  }, 20 * 60_000);

  it("holds the licences of what it bundles, and nothing private", async () => {
    const unpacked = tempDir(onTestFinished);
    const files = (await run(unpacked, ["tar", "-xvzf", tarball])).split("\n");
    expect(files).toContain("package/LICENSE");
    expect(files.filter((file) => NEVER_SHIPPED.test(file))).toEqual([]);

    const listed = (file) => readFileSync(path.join(unpacked, "package", file), "utf8");
    for (const name of ["fast-uri", "@prisma/client", "zod", "mermaid", "@fontsource-variable/inter"]) {
      expect(listed("THIRD-PARTY-NOTICES.txt")).toMatch(new RegExp(`^${name} \\d`, "m"));
    }
    expect(listed("packages/client/dist/THIRD-PARTY-NOTICES.txt")).toMatch(/^eventsource-parser \d/m);
  });

  it("works in a project, and so does the client by itself", async () => {
    const scripts = await installInProject(clientTarball);
    expect((await run(scripts, ["npm", "ls", "--all", "--parseable"])).split("\n")).toHaveLength(2);
    await checkInProject(tarball, (url, key) => exerciseClient(scripts, "@jarvis/client", url, key));
  });

  it("works globally", () => checkGlobally(tarball));
});

describe("a git URL", () => {
  const gitUrl = async () => `git+${pathToFileURL(await cleanClone(onTestFinished))}`;

  it("works in a project", async () => checkInProject(await gitUrl()));

  it("works globally", async () => checkGlobally(await gitUrl()));
});
