// Puts the log's lines together into runs. It does no I/O, and its state is plain JSON that is stored with the cursor.
import { DAY } from "../../clock.ts";
import { type Meaning, meaningOf, parseLine, type StampedLine } from "./line.ts";
import { instantOf } from "./local-time.ts";
import type { Roster } from "./roster.ts";
import { apply, continues, type HostRun } from "./run.ts";
import type { LogLine } from "./split.ts";

export interface TrackerState {
  /** Each job's open run, or else its last. */
  jobs: [job: string, { count: number; run: HostRun }][];
  /** The job of the last stamped line. */
  speaker: string | null;
  time: number;
}

/** A run that some lines began, added to or ended. */
export interface Change {
  run: HostRun;
  output: string[];
  /** Of the last of those lines: its time, and how many stamped lines had been read. */
  time: number;
  position: number;
}

export class Tracker {
  /** The stamped lines that it has read. */
  position = 0;
  private readonly jobs: Map<string, TrackerState["jobs"][number][1]>;
  private speaker: string | null;
  private time: number;
  private changes = new Map<HostRun, Change>();

  constructor(
    state: TrackerState,
    private readonly roster: Roster,
  ) {
    const { jobs, speaker, time } = structuredClone(state);
    this.jobs = new Map(jobs.filter(([, { run }]) => run.ending === null || run.heardAt > time - DAY));
    [this.speaker, this.time] = [speaker, time];
  }

  get state(): TrackerState {
    return { jobs: [...this.jobs], speaker: this.speaker, time: this.time };
  }

  get open(): HostRun[] {
    return [...this.jobs.values()].flatMap(({ run }) => (run.ending === null ? run : []));
  }

  read(lines: Pick<LogLine, "text" | "stamped">[], now: number): Change[] {
    for (const { text, stamped } of lines) {
      const line = stamped ?? this.gluedEnding(text, now);
      const time = line ? instantOf(line.stamp, this.time, now) : NaN;
      if (line && !Number.isNaN(time)) this.readStamped(line, text, time);
      else this.readPlain(text);
    }
    return this.takeChanges();
  }

  giveUpOn(runs: HostRun[]): Change[] {
    for (const run of runs) this.abandon(run);
    return this.takeChanges();
  }

  private takeChanges(): Change[] {
    const changes = [...this.changes.values()];
    this.changes = new Map();
    return changes;
  }

  private runOf(job: string | null): HostRun | undefined {
    return job === null ? undefined : this.jobs.get(job)?.run;
  }

  /** Output that ends without a line break has the host's next line on the end of it. */
  private gluedEnding(text: string, now: number): StampedLine | null {
    const line = /^\S/.test(text) ? parseLine(text.slice(text.search(/\[\d{4}-\d\d-\d\d /))) : null;
    const run = line ? this.runOf(this.roster.find(line.id)) : undefined;
    const ends = line && ["success", "failed", "aborted"].includes(meaningOf(line.message));
    return ends && run?.ending === null && instantOf(line.stamp, this.time, now) >= this.time ? line : null;
  }

  private readStamped({ id, message }: StampedLine, text: string, time: number): void {
    const meaning = meaningOf(message);
    const job = meaning === "note" || meaning === "done" ? this.roster.find(id) : this.roster.admit(id);
    [this.speaker, this.time] = [job, time];
    this.position++;
    if (job === null) return;
    const last = this.runOf(job);
    const run = last && continues(last, meaning, message, time) ? last : this.begin(job, meaning);
    if (!run) return;
    run.heardAt = time;
    apply(run, meaning, message, time);
    this.touch(run, text, true);
  }

  private begin(job: string, meaning: Meaning): HostRun | null {
    if (meaning === "note" || meaning === "done") return null;
    const { count = 0, run: last } = this.jobs.get(job) ?? {};
    // Every field is written out: an object made by spreading is several times as slow to work with.
    const run: HostRun = {
      job,
      n: count + 1,
      at: this.time,
      starts: 0,
      heardAt: this.time,
      ending: null,
      endedAt: null,
      status: "running",
      cause: null,
      message: "",
      exitCode: null,
      durationMs: null,
      inKey: false,
      rowId: null,
      storedStatus: null,
      seenAt: 0,
    };
    // The host's lock lets a job run once at a time. A slot that it skips leaves the open run as it is.
    if (last?.ending === null && meaning === "start") this.abandon(last);
    const stays = meaning === "skipped" && (last?.ending === null || last?.ending === "unfinished");
    this.jobs.set(job, { count: run.n, run: stays ? last : run });
    return run;
  }

  private abandon(run: HostRun): void {
    Object.assign(run, { ending: "unfinished", status: "failed", endedAt: run.heardAt });
    run.cause ??= "unfinished";
    this.touch(run, null, false);
  }

  /** A script's own output names no job. It goes to the one that wrote last, or to a run that is still open. */
  private readPlain(text: string): void {
    const spoken = this.runOf(this.speaker);
    const recent = spoken?.heardAt === this.time ? spoken : undefined;
    const isSpeakers = spoken?.ending === null || (recent && /^\s/.test(text));
    const run = isSpeakers ? spoken : (this.newestOpen() ?? recent);
    if (run) this.touch(run, text, false);
  }

  private newestOpen(): HostRun | undefined {
    let newest: HostRun | undefined;
    for (const { run } of this.jobs.values())
      if (run.ending === null && run.heardAt >= (newest?.heardAt ?? 0)) newest = run;
    return newest;
  }

  private touch(run: HostRun, text: string | null, isStamped: boolean): void {
    const change = this.changes.get(run) ?? { run, output: [], time: 0, position: 0 };
    [change.time, change.position] = [this.time, this.position];
    this.changes.set(run, change);
    if (text === null) return;
    const isHidden = run.inKey && !isStamped;
    const edge = text.includes("PRIVATE KEY-----") ? text.match(/-----(?:BEGIN|END) /g)?.at(-1) : undefined;
    if (edge) run.inKey = edge.includes("BEGIN");
    if (isHidden) return;
    // Closed here, or the scrubber would take all that follows for the key.
    change.output.push(edge && run.inKey ? `${text}-----END PRIVATE KEY-----` : text);
  }
}
