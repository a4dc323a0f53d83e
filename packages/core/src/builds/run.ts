// What a step works with: the build as it stood when the step began, its folder, its transcript and its limits.
import path from "node:path";
import type { Build, BuildNote, DevTask, Project } from "@jarvis/db";
import { resolveFolder } from "../config/env.ts";
import { secretVariables } from "../config/named-secrets.ts";
import { type Scrubber, SECRET_MARK } from "../config/scrubber.ts";
import type { Context } from "../context.ts";
import { Repository } from "../git/repository.ts";
import { Output } from "../process/output.ts";
import { configOf, type ProjectConfig } from "../projects/config.ts";
import type { Box } from "../sandbox/sandbox.ts";
import { sha256 } from "../text/digest.ts";
import { replaceRanges } from "../text/ranges.ts";
import type { Meter } from "./meter.ts";
import { BuildFailure } from "./reasons.ts";
import { buildFolder, Workspace } from "./workspace.ts";

export type LoadedBuild = Build & { task: DevTask; project: Project; notes: BuildNote[] };

/** What a step has learned that stands however the step ends. */
export type Progress = Partial<
  Pick<Build, "baseCommit" | "headCommit" | "checked" | "adopted" | "sessionId">
>;

export interface CheckResult {
  command: string;
  exitCode: number | null;
}

/** All that running a project's programs takes. A project's test has one without a build. */
export class Bench {
  readonly config: ProjectConfig;
  readonly repository: Repository;
  readonly workspace: Workspace;
  readonly scrubber: Scrubber;
  readonly output: Output;
  readonly progress: Progress = {};
  readonly taskId: string | null;
  checks: CheckResult[] | undefined;

  constructor(
    readonly ctx: Context,
    readonly project: Project,
    readonly meter: Meter,
    private readonly start: Progress & Pick<Build, "id" | "branch"> & { taskId?: string },
  ) {
    this.taskId = start.taskId ?? null;
    this.config = configOf(project);
    this.repository = new Repository(project.path);
    this.workspace = new Workspace(
      buildFolder(ctx.env.DATA_DIR, start.id),
      this.repository,
      start.branch,
      this.config.sandbox,
    );
    this.scrubber = ctx.scrubber.with(Object.values(secretVariables(ctx, project).secrets));
    this.output = new Output(this.scrubber);
  }

  get base(): string {
    return this.progress.baseCommit ?? this.start.baseCommit ?? "";
  }

  get head(): string {
    return this.progress.headCommit ?? this.start.headCommit ?? "";
  }

  /** The implementer's conversation, as it was when the step began. */
  get sessionId(): string | null {
    return this.start.sessionId ?? null;
  }

  get secrets(): Record<string, string> {
    const { secrets, lost } = secretVariables(this.ctx, this.project);
    if (lost) throw new BuildFailure("lost_secret", lost);
    return secrets;
  }

  async tipOfBase(): Promise<string> {
    const tip = await this.repository.tipOf(this.project.baseBranch);
    if (!tip) throw new BuildFailure("no_base", `${this.project.baseBranch} in ${this.project.path}`);
    return tip;
  }

  /** Each has a home of its own, so that the implementer cannot leave settings for its reviewer or the checks. */
  async box(who: "implementer" | "reviewer" | "checks", writable: boolean): Promise<Box> {
    const { folder, work, gitFolder } = this.workspace;
    const { agent } = this.config;
    const common = await this.repository.commonFolder();
    return {
      ...{ confined: this.config.sandbox, work, writable },
      own: path.join(folder, who),
      cache: path.join(folder, who === "reviewer" ? "reviewer/cache" : "cache"),
      readable: [gitFolder, common],
      // A remote's address can hold a token.
      hidden: [this.project.path, path.join(common, "config"), path.join(common, "modules")],
      named:
        agent.kind === "command"
          ? [...agent.implement, ...agent.review]
          : [agent.program?.replace(/^~\/.*/, resolveFolder) ?? ""],
    };
  }

  scrub(text: string): string {
    return this.scrubber.scrub(text);
  }

  /** For what an agent is told, or will be. */
  scrubGently(text: string): string {
    return replaceRanges(text, this.scrubber.findTelling(text), SECRET_MARK);
  }

  /** Names the head together with what it has to pass, so that a new check is run before any merge. */
  get checkStamp(): string {
    const asked = JSON.stringify([this.config.setup, this.config.checks]);
    return `${this.head} ${sha256(asked)}`;
  }
}

export class Run extends Bench {
  readonly task: DevTask;
  readonly notes: BuildNote[];

  constructor(
    ctx: Context,
    readonly build: LoadedBuild,
    meter: Meter,
  ) {
    super(ctx, build.project, meter, build);
    ({ task: this.task, notes: this.notes } = build);
  }

  /** The commit is copied into the project first, so that what is recorded can always be found there. */
  async advanceTo(baseCommit: string, headCommit: string): Promise<void> {
    await this.workspace.copyToProject(headCommit);
    await this.repository.setBranch(this.build.branch, headCommit, this.build.adopted);
    if (baseCommit !== this.base || this.build.step === "prepare")
      await this.workspace.nameBase(this.project.baseBranch, baseCommit);
    Object.assign(this.progress, { baseCommit, headCommit });
  }
}
