// A build's folder: a worktree, and a git folder of its own that borrows the project's objects.
// Git runs here with no configuration but its own, so nothing that an agent writes can name a program for it to run.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { copyFile, lstat, mkdir, readdir, readFile, realpath, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { Git } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";

/** Files are as they are stored. Git would otherwise find one with old line endings changed, without any edit. */
const AS_STORED = "* -text -ident -working-tree-encoding\n";
/** Whatever an agent adds in one of these is a dependency too. */
const DEPENDENCIES = /^(?:.*?\/)??(?:node_modules|\.?venv|vendor|target|__pycache__)\//;

export function buildFolder(dataDir: string, buildId: string): string {
  return path.join(dataDir, "builds", buildId);
}

/** Go and others leave folders that their owner may not write in. */
export async function removeFolder(folder: string): Promise<void> {
  if (!(await lstat(folder).catch(() => null))?.isSymbolicLink()) await unlock(folder);
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

async function unlock(folder: string): Promise<void> {
  await promisify(execFile)("chmod", ["-R", "u+rwX", folder]).catch(() => undefined);
}

interface ProjectFacts {
  identity: Record<string, string>;
  format: string;
  common: string;
}

export class Workspace {
  readonly work: string;
  readonly gitFolder: string;
  /** Once it is open. */
  git!: Git;
  private ignored = "";
  private isOpen = false;
  private facts: Promise<ProjectFacts> | undefined;

  constructor(
    readonly folder: string,
    private readonly project: Repository,
    private readonly branch: string,
    /** What runs in it is kept from its git folder, so it needs mending only after a crash. */
    private readonly confined: boolean = false,
  ) {
    this.work = path.join(folder, "work");
    this.gitFolder = path.join(folder, "git");
  }

  /** Makes it, or mends what a crash or an agent has left. Files that differ from `head` stay as they are. */
  async open(head: string): Promise<void> {
    if (this.confined && this.isOpen) return;
    const { work, gitFolder } = this;
    const isNew = !existsSync(work) || !existsSync(this.inGit("index"));
    await mkdir(work, { recursive: true, mode: 0o700 });
    const stale = [
      "config",
      "config.lock",
      "index.lock",
      "HEAD.lock",
      "refs/copied.lock",
      `refs/heads/${this.branch}.lock`,
      "hooks",
    ];
    for (const name of stale) await rm(this.inGit(name), { recursive: true, force: true });
    const { identity, format, common } = await (this.facts ??= this.learn());
    this.git = new Git(work, {
      ...{ GIT_DIR: gitFolder, GIT_WORK_TREE: work, GIT_CONFIG_NOSYSTEM: "1" },
      ...{ HOME: "/dev/null", GIT_ATTR_NOSYSTEM: "1" },
      ...identity,
    });
    await rm(this.inGit("HEAD"), { force: true });
    await this.git.run([
      "init",
      "--quiet",
      "--template=",
      `--object-format=${format}`,
      `--initial-branch=${this.branch}`,
    ]);

    await mkdir(this.inGit("info"), { recursive: true });
    await writeFile(this.inGit("info/attributes"), AS_STORED);
    await writeFile(this.inGit("objects/info/alternates"), `${path.join(common, "objects")}\n`);
    if (existsSync(path.join(common, "shallow")))
      await copyFile(path.join(common, "shallow"), this.inGit("shallow"));
    this.ignored = await readFile(path.join(common, "info/exclude"), "utf8").catch(() => "");
    // For the agent's own git commands.
    await rm(path.join(work, ".git"), { recursive: true, force: true });
    await writeFile(path.join(work, ".git"), `gitdir: ${gitFolder}\n`);

    await this.git.run(["update-ref", "HEAD", head]);
    if (isNew) {
      // Many builds take their version from `git describe`.
      const tags = await this.project.run(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]);
      await writeFile(this.inGit("packed-refs"), tags && `${tags}\n`);
      await this.wipe(head);
    }
    this.isOpen = true;
  }

  /** Leaves exactly the commit's files: no ignored one either. */
  async wipe(commit: string): Promise<void> {
    await writeFile(this.inGit("info/exclude"), this.ignored);
    await this.reset(commit, "-ffdx");
  }

  /** Leaves the commit's files, and those that are ignored. */
  async reset(commit: string, cleaning: string = "-ffd"): Promise<void> {
    await unlock(this.work);
    await this.removeInnerRepositories();
    await this.git.run(["reset", "--quiet", "--hard", commit]);
    await this.git.run(["clean", "--quiet", cleaning]);
  }

  /** What the set-up has made is not the agent's work, even if the project forgot to ignore it. What it changed is put back. */
  async keepSetUp(head: string): Promise<void> {
    const untracked = await this.git.list(["ls-files", "-z", "--others", "--exclude-standard"]);
    const names = new Set(untracked.map((file) => DEPENDENCIES.exec(file)?.[0] ?? file));
    const patterns = [...names].map((name) => `/${name.replace(/[\\*?[ ]/g, "\\$&").replaceAll("\n", "?")}`);
    await writeFile(this.inGit("info/exclude"), [this.ignored, ...patterns, ""].join("\n"));
    await this.reset(head);
  }

  /** How the commit's own files have been changed, as a patch. */
  async uncommitted(commit: string, maxBytes: number): Promise<string> {
    const plainly = ["--no-ext-diff", "--no-textconv", "--ignore-submodules=all"];
    return this.git.run(["diff", ...plainly, commit, "--"], { maxBytes });
  }

  /** So that an agent's `git diff main` shows its change. */
  async nameBase(branch: string, commit: string): Promise<void> {
    await this.git.ask(["update-ref", `refs/heads/${branch}`, commit]);
  }

  /** Submodules are not checked out, so anything in one's folder is an agent's. */
  async hasFilesInSubmodule(): Promise<boolean> {
    if (!existsSync(path.join(this.work, ".gitmodules"))) return false;
    for (const entry of await this.git.list(["ls-files", "-z", "--stage"])) {
      const folder = entry.startsWith("160000") && path.join(this.work, entry.slice(entry.indexOf("\t") + 1));
      if (folder && (await readdir(folder).catch(() => [])).length > 0) return true;
    }
    return false;
  }

  /** Commits the files as they are on `parent`, and returns the commit: `parent` itself if none differs. */
  async commit(parent: string, message: string): Promise<string> {
    await this.open(parent);
    await this.removeInnerRepositories();
    await this.git.run(["add", "--all"]);
    const tree = await this.git.run(["write-tree"]);
    const commit =
      tree === (await this.treeOf(parent)) ? parent : await this.commitTree(tree, parent, message);
    // This also ends a cherry-pick.
    await this.git.run(["reset", "--quiet", commit]);
    return commit;
  }

  commitTree(treeish: string, parent: string, message: string): Promise<string> {
    return this.git.run(["commit-tree", `${treeish}^{tree}`, "-p", parent], { input: message });
  }

  treeOf(commit: string): Promise<string> {
    return this.git.run(["rev-parse", `${commit}^{tree}`]);
  }

  /**
   * Puts the change from `base` to `head` on top of `onto`, uncommitted, and returns the files that conflict.
   * Unlike a merge, it brings back nothing that the owner has since dropped from the base branch.
   */
  async replay(base: string, head: string, onto: string): Promise<string[]> {
    const change = await this.commitTree(head, base, "This task's change");
    await this.reset(onto);
    const isClean =
      (await this.git.ask(["-c", "merge.conflictStyle=diff3", "cherry-pick", "--no-commit", change])) !==
      null;
    const conflicts = await this.git.list(["diff-files", "-z", "--name-only", "--diff-filter=U"]);
    if (!isClean && conflicts.length === 0)
      throw new Error("The change could not be put on the base branch.");
    return [...new Set(conflicts)];
  }

  async copyToProject(commit: string): Promise<void> {
    await this.git.run(["update-ref", "refs/copied", commit]);
    await this.project.take(this.gitFolder, commit);
  }

  /** Git would enter one and obey its configuration. Its files stay, as ordinary ones. */
  private async removeInnerRepositories(): Promise<void> {
    const work = await realpath(this.work);
    for (let again = true; again;) {
      // A submodule is listed with its mode, and an untracked repository with a slash after it.
      const entries = await this.git.list([
        "ls-files",
        "-z",
        "-t",
        "--stage",
        "--others",
        "--exclude-standard",
      ]);
      const folders = entries.flatMap(
        (entry) => /^(?:\w 160000 \w+ \d\t|\? (?=.*\/$))(.*)/s.exec(entry)?.[1] ?? [],
      );
      again = false;
      for (const folder of folders) {
        const real = await realpath(path.join(work, folder)).catch(() => "");
        const inner = path.join(real, ".git");
        if (!real.startsWith(work + path.sep) || !existsSync(inner)) continue;
        await removeFolder(inner);
        again = true;
      }
    }
  }

  private async learn(): Promise<ProjectFacts> {
    return { ...(await this.project.layout()), identity: await this.project.identity() };
  }

  private inGit(name: string): string {
    return path.join(this.gitFolder, name);
  }
}
