// What must be readable for the programs on the PATH to run: their installs, and nothing that merely lies near them.
import { closeSync, openSync, readlinkSync, readSync } from "node:fs";
import path from "node:path";
import { credentialsIn, isCredential } from "./credentials.ts";
import { entriesOf, holds, isProgram, linksTo, orNull, realOf, statOf } from "./paths.ts";

/** What a program in `x/bin` loads from `x`. */
const PARTS = ["lib", "lib64", "libexec", "include", "share"];
/** These show that `x` is one install and nothing else: a Python environment, conda, a JDK, Go, Homebrew, Flutter. */
const MARKS = ["pyvenv.cfg", "conda-meta", "lib/modules", "pkg/tool", "Cellar", "bin/cache/dart-sdk"];
/** Where an installer puts a program with the files that it needs, to link to it from ~/.local/bin. */
const APPLICATIONS = /\/\.local\/(?:share|lib|opt)\/[^/]+\//;

export interface Surroundings {
  /** Readable in any case. */
  system: string[];
  /** Neither these nor a folder that holds one is ever uncovered whole. */
  guarded: string[];
  /** Checkouts and the like. Nor are these, but an install that happens to hold one is. */
  kept: string[];
  /** Nothing in it is uncovered. */
  data: string;
}

export class Toolchains {
  /** As they were reached, so through links too. */
  readonly readable = new Set<string>();
  readonly credentials = new Set<string>();
  private readonly searched = new Set<string>();

  constructor(private readonly around: Surroundings) {}

  /** A folder of programs, as on the PATH. */
  addPrograms(folder: string): void {
    const real = this.outsideData(folder);
    if (!real) return;
    const holdsMore = this.isGuarded(real) || this.around.kept.some((kept) => holds(real, kept));
    if (!holdsMore) this.addFolder(folder);
    if (this.searched.has(real)) return;
    this.searched.add(real);
    this.addInstallOf(real);

    const hasScripts = path.basename(real) === "bin" && !this.isSystem(real);
    for (const entry of entriesOf(real)) {
      const file = path.join(real, entry.name);
      if (isCredential(file)) continue;
      if (holdsMore) {
        if (!entry.name.startsWith(".") && isProgram(file)) this.addProgram(path.join(folder, entry.name));
      } else if (entry.isSymbolicLink()) {
        // Most are another name for a neighbour, which has its own turn.
        if (orNull(() => readlinkSync(file))?.includes("/") && isProgram(file)) this.addProgram(file);
      } else if (hasScripts && entry.isFile()) this.addInterpreterOf(file);
    }
  }

  /** A program or a script, with the install that it is part of. */
  addProgram(file: string): void {
    const real = realOf(file);
    if (!real || this.readable.has(file)) return;
    // The system's own links lead to the system's own files.
    if (this.isSystem(file) && this.isSystem(real)) return;
    if (!statOf(real)?.isFile() || !this.outsideData(file)) return;
    this.readable.add(file);
    const folder = path.dirname(real);
    if (real.includes("/node_modules/")) this.addInstallOf(folder);
    else if (path.basename(folder) === "bin" || APPLICATIONS.test(real)) this.addPrograms(folder);
    // A Python environment's interpreter is a link that leads out of it.
    if (statOf(path.join(file, "../../pyvenv.cfg"))) this.addPrograms(path.dirname(file));
    this.addInterpreterOf(real);
  }

  addFolder(folder: string): void {
    const real = this.outsideData(folder);
    if (!real || this.readable.has(folder) || this.isGuarded(real)) return;
    this.readable.add(folder);
    if (!this.isSystem(real)) this.hideCredentialsIn(real);
  }

  private addInstallOf(programs: string): void {
    const packages = /^.*?\/node_modules(?=\/|$)/.exec(programs)?.[0];
    if (packages) return this.addFolder(packages);
    if (!/^s?bin$/.test(path.basename(programs))) return;
    const prefix = path.dirname(programs);
    if (this.isGuarded(prefix)) return;
    this.hideCredentialsIn(prefix);
    if (path.basename(prefix) === ".local") return this.addFolder(path.join(prefix, "lib"));
    if (MARKS.some((mark) => statOf(path.join(prefix, mark)))) return this.addFolder(prefix);
    for (const part of PARTS) this.addFolder(path.join(prefix, part));
  }

  private addInterpreterOf(script: string): void {
    const start = Buffer.alloc(256);
    const file = orNull(() => openSync(script, "r"));
    if (file === null) return;
    orNull(() => readSync(file, start));
    closeSync(file);
    const interpreter = /^#! ?(\/[^\s\0]+)/.exec(start.toString())?.[1];
    if (interpreter) this.addProgram(interpreter);
  }

  private hideCredentialsIn(folder: string): void {
    for (const file of credentialsIn(folder)) this.credentials.add(file);
  }

  /** Its real path, unless the way there leads through the data folder, where agents write. */
  private outsideData(file: string): string | null {
    const real = realOf(file);
    const way = [real ?? "", ...linksTo(file).map((link) => link.path)];
    return way.some((place) => holds(this.around.data, place)) ? null : real;
  }

  private isGuarded(folder: string): boolean {
    return this.around.kept.includes(folder) || this.around.guarded.some((guarded) => holds(folder, guarded));
  }

  private isSystem(file: string): boolean {
    const { system, guarded, kept } = this.around;
    const top = system.find((folder) => holds(folder, file));
    return (
      top !== undefined && ![...guarded, ...kept].some((folder) => holds(top, folder) && holds(folder, file))
    );
  }
}
