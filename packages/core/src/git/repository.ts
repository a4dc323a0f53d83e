// The owner's repository. Nothing here pushes, and only `advance` touches a file of the owner's.
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { Git, GitError } from "./git.ts";

/** What git keeps in a checkout's own folder while one of its commands is half done. */
const UNDER_WAY = [
  "rebase-merge",
  "rebase-apply",
  "MERGE_HEAD",
  "CHERRY_PICK_HEAD",
  "REVERT_HEAD",
  "index.lock",
];
const FILES_NAMED = 20;
/** In the reflog. */
const SIGNATURE = "Jarvis Bridge";

/** Why a branch cannot move now. */
export interface Obstacle {
  reason: "uncommitted" | "under_way";
  detail: string;
  /** Only trying showed it, so `obstacleTo` cannot tell when it has gone. */
  foundByTrying?: true;
}

interface Layout {
  /** The `.git` that has the objects, also where the project is itself a linked worktree. */
  common: string;
  /** `sha1` or `sha256`. */
  format: string;
}

export class Repository extends Git {
  private knownLayout: Promise<Layout> | undefined;

  tipOf(branch: string): Promise<string | null> {
    return this.commitAt(`refs/heads/${branch}`);
  }

  layout(): Promise<Layout> {
    return (this.knownLayout ??= this.run(["rev-parse", "--show-object-format", "--git-common-dir"]).then(
      (said) => {
        const [format = "", common = ""] = said.split("\n");
        return { format, common: path.resolve(this.folder, common) };
      },
    ));
  }

  async commonFolder(): Promise<string> {
    return (await this.layout()).common;
  }

  /** As variables for git. */
  async identity(): Promise<Record<string, string>> {
    const settings = (await this.ask(["config", "--get-regexp", "^user\\.(name|email)$"]))?.split("\n") ?? [];
    const read = (key: string): string | undefined =>
      settings.findLast((line) => line.startsWith(`${key} `))?.slice(key.length + 1);
    const [name, email] = [read("user.name") || "Jarvis Bridge", read("user.email") || "jarvis@localhost"];
    return {
      GIT_AUTHOR_NAME: name,
      GIT_AUTHOR_EMAIL: email,
      GIT_COMMITTER_NAME: name,
      GIT_COMMITTER_EMAIL: email,
    };
  }

  changedFiles(from: string, to: string): Promise<string[]> {
    return this.list(["diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to]);
  }

  /** Of a pair of commits, so that no attribute that an agent wrote can hide or transform it. */
  diff(from: string, to: string, maxBytes?: number): Promise<string> {
    return this.run(["diff-tree", "-p", "-M", "--no-ext-diff", "--no-textconv", from, to], { maxBytes });
  }

  /** Null if the commit has no such file. */
  fileAt(commit: string, file: string, maxBytes?: number): Promise<string | null> {
    return this.ask(["cat-file", "blob", `${commit}:${file}`], { maxBytes });
  }

  /** Copies a commit's objects in from another repository. */
  async take(from: string, commit: string): Promise<void> {
    const quietly = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
    await this.run(["-c", "protocol.file.allow=always", "fetch", ...quietly, from, commit]);
  }

  /** Each commit that the branch has been at, the latest first, and whether `setBranch` put it there. */
  async movesOf(branch: string): Promise<{ commit: string; isOurs: boolean }[]> {
    const log = await this.ask(["log", "--walk-reflogs", "--format=%H %gs", `refs/heads/${branch}`, "--"]);
    return (log ? log.split("\n") : []).map((move) => {
      const commit = move.slice(0, move.indexOf(" "));
      return { commit, isOurs: move === `${commit} ${SIGNATURE}` };
    });
  }

  /** One that the owner has checked out stays where it is, and so does one that they have moved to anything but `known`. */
  async setBranch(branch: string, commit: string, known: string | null): Promise<void> {
    const tip = await this.tipOf(branch);
    if (
      tip &&
      (tip === commit || !(await this.mayMove(branch, tip, known)) || (await this.checkoutOf(branch)))
    )
      return;
    await this.run([
      "update-ref",
      "--create-reflog",
      "-m",
      SIGNATURE,
      `refs/heads/${branch}`,
      commit,
      tip ?? "",
    ]);
  }

  /** On the same terms. */
  async dropBranch(branch: string, known: string | null): Promise<void> {
    const tip = await this.tipOf(branch);
    if (tip && (await this.mayMove(branch, tip, known)))
      await this.ask(["branch", "--delete", "--force", branch]);
  }

  private async mayMove(branch: string, tip: string, known: string | null): Promise<boolean> {
    const [last] = await this.movesOf(branch);
    return tip === known || (last?.commit === tip && last.isOurs);
  }

  async isAncestor(older: string, newer: string): Promise<boolean> {
    return (await this.ask(["merge-base", "--is-ancestor", older, newer])) !== null;
  }

  /** The newest commit in the range that has this trailer. */
  async findByTrailer(range: string, key: string, value: string): Promise<string | null> {
    const format = `--format=%H %(trailers:key=${key},valueonly,separator=%x20)`;
    const log = await this.run(["log", format, "--fixed-strings", `--grep=${key}: ${value}`, range, "--"]);
    return (
      log
        .split("\n")
        .find((line) => line.endsWith(` ${value}`))
        ?.split(" ")[0] ?? null
    );
  }

  async obstacleTo(branch: string, files: string[]): Promise<Obstacle | null> {
    // During a rebase the branch is checked out nowhere, and would be overwritten when that ends.
    const common = await this.commonFolder();
    const linked = await readdir(path.join(common, "worktrees")).catch(() => []);
    for (const own of [common, ...linked.map((name) => path.join(common, "worktrees", name))]) {
      for (const kind of ["rebase-merge", "rebase-apply"]) {
        const rebased = await readFile(path.join(own, kind, "head-name"), "utf8").catch(() => "");
        if (rebased.trim() === `refs/heads/${branch}`)
          return { reason: "under_way", detail: path.join(own, kind) };
      }
    }
    const checkout = await this.checkoutOf(branch);
    if (!checkout) return null;
    const own = await checkout.run(["rev-parse", "--absolute-git-dir"]);
    const mark = UNDER_WAY.map((name) => path.join(own, name)).find((file) => existsSync(file));
    if (mark) return { reason: "under_way", detail: mark };
    const overlap = overlapOf(await uncommittedIn(checkout), files);
    return overlap.length > 0
      ? { reason: "uncommitted", detail: overlap.slice(0, FILES_NAMED).join("\n") }
      : null;
  }

  /** Moves the branch from one commit to its child. Returns `moved` if it is no longer at the first. */
  async advance(branch: string, from: string, to: string): Promise<Obstacle | "moved" | null> {
    const obstacle = await this.obstacleTo(branch, await this.changedFiles(from, to));
    if (obstacle) return obstacle;
    const checkout = await this.checkoutOf(branch);
    if ((await this.tipOf(branch)) !== from) return "moved";
    try {
      if (!checkout) await this.run(["update-ref", "-m", SIGNATURE, `refs/heads/${branch}`, to, from]);
      else {
        const careful = ["--no-autostash", "--no-overwrite-ignore", "--no-verify-signatures"];
        // A branch's own options could turn this into a squash that is only staged.
        const plain = ["-c", `branch.${branch}.mergeOptions=`];
        await checkout.run([...plain, "merge", "--quiet", "--ff-only", ...careful, to]);
      }
      return null;
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      if ((await this.tipOf(branch)) !== from) return "moved";
      // Git has the last word: it also knows of ignored files, and of those that the owner has told it to assume unchanged.
      const inTheWay = /would (?:be overwritten|be removed|lose untracked)[^]*?\n((?:\t.*\n?)+)/.exec(
        error.message,
      )?.[1];
      if (inTheWay)
        return { reason: "uncommitted", detail: inTheWay.replaceAll("\t", "").trim(), foundByTrying: true };
      const lock = /Unable to create '(.+\.lock)'/.exec(error.message)?.[1];
      if (lock) return { reason: "under_way", detail: lock, foundByTrying: true };
      throw error;
    }
  }

  private async checkoutOf(branch: string): Promise<Git | null> {
    const format = ["for-each-ref", "--format=%(worktreepath)", `refs/heads/${branch}`];
    const folder = await this.run(format);
    return folder && existsSync(folder) ? new Git(folder) : null;
  }
}

async function uncommittedIn(checkout: Git): Promise<string[]> {
  const status = [
    "status",
    "--porcelain",
    "-z",
    "--no-renames",
    "--untracked-files=all",
    "--ignore-submodules=all",
  ];
  return (await checkout.list(status)).map((entry) => entry.slice(3).replace(/\/$/, ""));
}

/** A file also clashes with a folder of its name. */
function overlapOf(uncommitted: string[], files: string[]): string[] {
  const withFolders = (file: string): string[] =>
    file.split("/").map((_, i, parts) => parts.slice(0, i + 1).join("/"));
  const [changed, touched] = [new Set(files), new Set(files.flatMap(withFolders))];
  return uncommitted.filter(
    (file) => touched.has(file) || withFolders(file).some((part) => changed.has(part)),
  );
}
