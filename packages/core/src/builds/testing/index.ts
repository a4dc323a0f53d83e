// For tests only: a real repository as a project, with shell scripts for its agents.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Defer, tempDir } from "@jarvis/test-kit";
import { textOf } from "../../process/output.ts";
import { addProject, addProjectInput } from "../../projects/save.ts";
import { createTask, createTaskInput } from "../../tasks/create.ts";
import { type CompanyOptions, TestCompany } from "../../testing/index.ts";
import { type BuildView, listBuilds, readStepOutput } from "../view.ts";

export const APPROVE = `echo '{"verdict": "approved", "feedback": "Good."}'`;
/** Runs the lines of its prompt that begin with "do: ", so that a task or a note says what the agent does. */
export const OBEY = `prompt=$(cat); eval "$(printf '%s\\n' "$prompt" | sed -n 's/^do: //p')"`;

export class TestRepository {
  readonly path: string;

  constructor(defer: Defer, files: Record<string, string> = { "README.md": "# Shop\n" }) {
    this.path = realpathSync(tempDir(defer));
    this.git("init", "-q", "-b", "main");
    this.git("config", "user.name", "Ada");
    this.git("config", "user.email", "ada@example.test");
    this.commit(files, "Begin");
  }

  git(...args: string[]): string {
    return execFileSync("git", args, { cwd: this.path, encoding: "utf8", stdio: "pipe" }).trimEnd();
  }

  write(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(this.path, name)), { recursive: true });
      writeFileSync(path.join(this.path, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
    }
  }

  commit(files: Record<string, string>, message: string = "The owner's own"): void {
    this.write(files);
    this.git("add", "--", ...Object.keys(files));
    this.git("commit", "-q", "-m", message);
  }

  read(name: string): string {
    return readFileSync(path.join(this.path, name), "utf8");
  }

  /** Of main, newest first. */
  subjects(): string[] {
    return this.git("log", "--format=%s", "main").split("\n");
  }

  /** Shell that waits until `open` is called. The sandbox can read the repository's git folder. */
  door(name: string = "door"): { waits: string; isOpen: string; open: () => void } {
    const isOpen = `test -e '${this.path}/.git/${name}'`;
    return {
      isOpen,
      waits: `until ${isOpen}; do sleep 0.05; done`,
      open: () => this.write({ [`.git/${name}`]: "" }),
    };
  }
}

export interface ShopOptions {
  files?: Record<string, string>;
  implement?: string;
  review?: string;
  project?: object;
  company?: CompanyOptions;
}

export class TestShop {
  private constructor(
    readonly company: TestCompany,
    readonly repository: TestRepository,
    readonly projectId: string,
  ) {}

  static async start(
    defer: Defer,
    { implement = OBEY, review = APPROVE, ...options }: ShopOptions = {},
  ): Promise<TestShop> {
    const repository = new TestRepository(defer, options.files);
    const company = await TestCompany.start(defer, { providers: [], ...options.company });
    const agent = { kind: "command", implement: ["sh", "-c", implement], review: ["sh", "-c", review] };
    const input = { name: "Shop", path: repository.path, agent, ...options.project };
    return new TestShop(
      company,
      repository,
      (await addProject(company.owner, addProjectInput.parse(input))).id,
    );
  }

  /** Approves a task whose agent runs `shell`, and returns the task's id. */
  async approve(title: string, shell: string, fields: object = {}): Promise<string> {
    const task = { title, detail: `do: ${shell}`, projectId: this.projectId, status: "approved", ...fields };
    return (await createTask(this.company.owner, createTaskInput.parse(task))).id;
  }

  /** The task's latest build as it is now, with its steps as `kind:outcome`. */
  async build(taskId: string): Promise<BuildView & { buildId: string; story: string }> {
    const [build] = await listBuilds(this.company.owner, { taskId });
    if (!build) throw new Error("The task has no build.");
    const story = build.steps.map(({ kind, outcome }) => `${kind}:${outcome ?? "running"}`).join(" ");
    return { ...build, buildId: build.id, story };
  }

  /** The same, once nothing is running. */
  async settled(taskId: string): ReturnType<TestShop["build"]> {
    await this.company.idle();
    return this.build(taskId);
  }

  /** What each step of a kind printed. */
  async transcripts(taskId: string, kind: BuildView["step"]): Promise<string[]> {
    const steps = (await this.build(taskId)).steps.filter((step) => step.kind === kind);
    return Promise.all(
      steps.map(async ({ id }) => textOf(await readStepOutput(this.company.owner, { stepId: id }))),
    );
  }
}
