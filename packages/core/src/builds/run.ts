// What a step works with: the build as it stood when the step began, its folder, its transcript and its limits.
import path from "node:path";
import type { Build, BuildNote, DevTask, Project } from "@jarvis/db";
import { secretVariables } from "../config/named-secrets.ts";
import type { Scrubber } from "../config/scrubber.ts";
import type { Context } from "../context.ts";
import { Repository } from "../git/repository.ts";
import { Output } from "../process/output.ts";
import { configOf, type ProjectConfig } from "../projects/config.ts";
import type { Box } from "../sandbox/sandbox.ts";
import type { Meter } from "./meter.ts";
import { BuildFailure } from "./reasons.ts";
import { buildFolder, Workspace } from "./workspace.ts";

export type LoadedBuild = Build & { task: DevTask; project: Project; notes: BuildNote[] };

/** What a step has learned that stands however the step ends. */
export type Progress = Partial<Pick<Build, "baseCommit" | "headCommit" | "checkedCommit" | "sessionId">>;

export interface CheckResult {
  command: string;
  exitCode: number | null;
}

export class Run {
  readonly task: DevTask;
  readonly project: Project;
  readonly notes: BuildNote[];
  readonly config: ProjectConfig;
  readonly repository: Repository;
  readonly workspace: Workspace;
  readonly output: Output;
  readonly progress: Progress = {};
  checks: CheckResult[] | undefined;
  private readonly scrubber: Scrubber;

  constructor(
    readonly ctx: Context,
    readonly build: LoadedBuild,
    readonly meter: Meter,
  ) {
    ({ task: this.task, project: this.project, notes: this.notes } = build);
    this.config = configOf(this.project);
    this.repository = new Repository(this.project.path);
    this.workspace = new Workspace(
      buildFolder(ctx.env.DATA_DIR, build.id),
      this.repository,
      build.branch,
      this.config.sandbox,
    );
    this.scrubber = ctx.scrubber.with(Object.values(secretVariables(ctx, this.project).secrets));
    this.output = new Output(this.scrubber);
  }

  get base(): string {
    return this.progress.baseCommit ?? this.build.baseCommit ?? "";
  }

  get head(): string {
    return this.progress.headCommit ?? this.build.headCommit ?? "";
  }

  get secrets(): Record<string, string> {
    const { secrets, lost } = secretVariables(this.ctx, this.project);
    if (lost) throw new BuildFailure("lost_secret", lost);
    return secrets;
  }

  /** The commit is copied into the project first, so that what is recorded can always be found there. */
  async advanceTo(baseCommit: string, headCommit: string): Promise<void> {
    await this.workspace.publish(headCommit);
    Object.assign(this.progress, { baseCommit, headCommit });
  }

  async tipOfBase(): Promise<string> {
    const tip = await this.repository.tipOf(this.project.baseBranch);
    if (!tip) throw new BuildFailure("no_base", `${this.project.baseBranch} in ${this.project.path}`);
    return tip;
  }

  /** Each has a home of its own, so that the implementer cannot leave settings for its reviewer or the checks. */
  async box(who: "implementer" | "reviewer" | "checks", writable: boolean): Promise<Box> {
    const { folder, work, gitFolder } = this.workspace;
    return {
      ...{ confined: this.config.sandbox, work, writable },
      own: path.join(folder, who),
      cache: path.join(folder, who === "reviewer" ? "reviewer/cache" : "cache"),
      readable: [gitFolder, await this.repository.commonFolder()],
      hidden: [this.project.path],
    };
  }

  scrub(text: string): string {
    return this.scrubber.scrub(text);
  }
}
