// What a box shows of the server's files, whichever system enforces it.
import { homedir, userInfo } from "node:os";
import path from "node:path";
import { type Env, envFile } from "../config/env.ts";
import { type Box, privateFolders } from "./box.ts";
import { credentialsIn } from "./credentials.ts";
import { foldersOnPath, holds, type Link, linesOf, linksTo, orNull, realOf, statOf } from "./paths.ts";
import { Toolchains } from "./toolchains.ts";

/** A `scratch` folder starts empty, can be written, and goes with the process. */
type Access = "hidden" | "read" | "write" | "scratch";

export interface Rule {
  path: string;
  access: Access;
}

export interface Layout {
  /** By real paths, outer ones first. The innermost that holds a file decides, and without one it is hidden. */
  rules: Rule[];
  /** The links that lead to what is shown, and that lie in what is hidden. */
  links: Link[];
  work: string;
}

/** What a system shows and hides for every box. */
export type Ground = Record<"read" | "hidden" | "scratch", string[]>;

/** Never uncovered whole, also where one is on the PATH. */
const SHARED = ["/tmp", "/var/tmp", "/run", "/var/run", "/home", "/Users", "/mnt", "/media", "/proc", "/dev"];
const IN_HOME = [".local/share", ".config", ".cache", ".ssh", "Library/Application Support"];

export function layoutOf(env: Env, box: Box, ground: Ground, managers: string[]): Layout {
  const reals = (files: string[]): string[] => files.flatMap((file) => realOf(file) ?? []);
  const { home, tmp } = privateFolders(box);
  const serverFolder = path.dirname(envFile());
  const homes = [homedir(), orNull(() => userInfo().homedir) ?? homedir()];
  // A user without a home often has / for one.
  const secluded = reals([
    ...homes,
    env.DATA_DIR,
    box.own,
    ...box.hidden,
    ...[env.BOT_HOME, env.WIKI_DIR].flatMap((folder) => folder ?? []),
  ]).filter((folder) => folder !== "/");

  const tools = new Toolchains({
    system: [...ground.read, ...reals(ground.read)],
    guarded: reals([...homes, ...SHARED, ...IN_HOME.map((name) => path.join(homedir(), name))]),
    kept: [...secluded, ...reals([serverFolder])],
    data: realOf(env.DATA_DIR) ?? env.DATA_DIR,
  });
  for (const folder of managers) tools.addFolder(folder);
  for (const folder of foldersOnPath()) tools.addPrograms(folder);
  for (const word of box.named ?? []) {
    const file = word.replace(/^--?[\w-]+=/, "");
    if (path.isAbsolute(file)) tools.addProgram(file);
  }

  const work = realOf(box.work) ?? box.work;
  const git = path.join(work, ".git");
  // Of two for the same path, the later wins.
  const wanted: [Access, string[]][] = [
    ["read", [...ground.read, ...tools.readable]],
    ["hidden", [...ground.hidden, ...secluded, ...tools.credentials, ...credentialsIn(serverFolder)]],
    ["scratch", ground.scratch],
    ["read", [...box.readable, ...borrowedBy(box.readable.map((folder) => path.join(folder, "objects")))]],
    ["write", [home, tmp, box.cache]],
    [box.writable ? "write" : "read", [box.work]],
    // A link there would be an agent's, and could lead anywhere.
    ["read", realOf(git) === git ? [git] : []],
  ];

  const asked = new Map<string, Access>();
  for (const [access, files] of wanted) for (const real of reals(files)) asked.set(real, access);
  const rules: Rule[] = [];
  for (const [file, access] of [...asked].sort(([a], [b]) => a.length - b.length)) {
    const around = accessTo(rules, file);
    const isMoot =
      around === access || (around === "scratch" && access === "hidden" && !statOf(file)?.isDirectory());
    if (!isMoot) rules.push({ path: file, access });
  }

  const followed = wanted.flatMap(([access, files]) => (access === "hidden" ? [] : files.flatMap(linksTo)));
  const links = [...new Map(followed.map((link) => [link.path, link])).values()].filter((link) =>
    ["hidden", "scratch"].includes(accessTo(rules, link.path)),
  );
  return { rules, links, work };
}

function accessTo(rules: Rule[], file: string): Access {
  return rules.findLast((rule) => holds(rule.path, file))?.access ?? "hidden";
}

/** The object folders that a clone made with --shared or --reference reads. Git follows five in a row. */
function borrowedBy(objects: string[], depth: number = 5): string[] {
  const borrowed = objects.flatMap((folder) =>
    linesOf(path.join(folder, "info/alternates")).flatMap((line) => (line ? path.resolve(folder, line) : [])),
  );
  return depth > 0 && borrowed.length > 0 ? [...borrowed, ...borrowedBy(borrowed, depth - 1)] : borrowed;
}
