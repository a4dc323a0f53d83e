// The one connection, and whose turn it is.
import { Mutex } from "async-mutex";
import type Sqlite from "better-sqlite3";
import { type Prepare, preparer } from "./statements.ts";

/** Runs statements, with nothing else in between. */
export type Use = <T>(work: (prepare: Prepare) => T) => Promise<T>;

export interface Turn {
  use: Use;
  /** Resolves when the change is on the disk. */
  commit(): Promise<void>;
  rollback(): Promise<void>;
}

/** Transactions that have finished, and wait for one commit. */
interface Group {
  saved: Promise<void>;
  resolve(): void;
  reject(error: unknown): void;
  /** What came meanwhile from outside a transaction. */
  after: (() => void)[];
}

/**
 * Transactions take turns, and nothing else runs inside one: a rollback would take an acknowledged write with it.
 * Those that finish within one turn of the event loop share a commit, since each commit waits for the disk.
 * None is acknowledged before that commit, and no other query sees what it wrote.
 */
export class Connection {
  private readonly lock = new Mutex();
  private opened: { sqlite: Sqlite.Database; prepare: Prepare } | undefined;
  private group: Group | undefined;
  /** The transaction that holds the lock. */
  turn: Turn | undefined;

  /** The file is opened by the first query. */
  constructor(private readonly open: () => Sqlite.Database) {}

  /** Outside a transaction. From inside one it would wait until that one timed out. */
  readonly use: Use = (work) =>
    new Promise((resolve, reject) => {
      const run = (): void => void this.attempt(work).then(resolve, reject);
      const runOrWait = (): void => void (this.group ? this.group.after.push(run) : run());
      if (this.lock.isLocked()) void this.lock.runExclusive(runOrWait);
      else runOrWait();
    });

  async begin(): Promise<Turn> {
    const release = await this.lock.acquire();
    const joined = this.group;
    try {
      // IMMEDIATE takes the write lock now. A deferred transaction that another process has
      // overtaken fails at its first write instead of waiting.
      this.run(joined ? "SAVEPOINT turn" : "BEGIN IMMEDIATE");
    } catch (error) {
      release();
      throw error;
    }
    const changesBefore = this.changes();
    let fault: unknown;

    const guarded = <T>(work: (prepare: Prepare) => T): T => {
      if (this.turn !== turn) throw new Error("The transaction has already ended.");
      // SQLite rolls back by itself when the disk is full.
      if (!this.opened?.sqlite.inTransaction) throw fault;
      try {
        return work(this.prepare);
      } catch (error) {
        throw (fault = error);
      }
    };
    const end = async (finish: () => Promise<void> | undefined): Promise<void> => {
      let saved: Promise<void> | undefined;
      try {
        saved = guarded(finish);
      } catch (error) {
        if (this.turn === turn) this.abandon(error);
        throw error;
      } finally {
        if (this.turn === turn) this.turn = undefined;
        release();
      }
      await saved;
    };

    const turn: Turn = {
      use: (work) => this.attempt(() => guarded(work)),
      commit: () =>
        end(() => {
          if (joined) this.run("RELEASE turn");
          else if (this.changes() === changesBefore) this.run("COMMIT");
          else this.openGroup();
          return this.group?.saved;
        }),
      // A refusal may rest on what the group wrote, so it too waits. The caller has an error of its own to throw.
      rollback: () =>
        end(() => {
          for (const sql of joined ? ["ROLLBACK TO turn", "RELEASE turn"] : ["ROLLBACK"]) this.run(sql);
          return joined?.saved;
        }).catch(() => undefined),
    };
    return (this.turn = turn);
  }

  close(): Promise<void> {
    return this.use(() => {
      this.opened?.sqlite.close();
      this.opened = undefined;
    });
  }

  private readonly prepare: Prepare = (sql) => {
    if (!this.opened) {
      const sqlite = this.open();
      this.opened = { sqlite, prepare: preparer(sqlite) };
    }
    return this.opened.prepare(sql);
  };

  private openGroup(): void {
    const group = { after: [] } as unknown as Group;
    group.saved = new Promise((resolve, reject) => Object.assign(group, { resolve, reject }));
    this.group = group;
    const save = (): void => {
      if (this.group !== group) return;
      try {
        this.run("COMMIT");
        group.resolve();
        this.closeGroup();
      } catch (error) {
        this.abandon(error);
      }
    };
    setImmediate(() => void this.lock.runExclusive(save));
  }

  /** Gives up all that is not committed, and tells each transaction that is waiting. */
  private abandon(error: unknown): void {
    if (this.opened?.sqlite.inTransaction) this.run("ROLLBACK");
    this.group?.reject(error);
    this.closeGroup();
  }

  private closeGroup(): void {
    const waiting = this.group?.after ?? [];
    this.group = undefined;
    for (const run of waiting) run();
  }

  /** Runs it now, and gives its result or its error as a promise. */
  private attempt<T>(work: (prepare: Prepare) => T): Promise<T> {
    return new Promise((resolve) => resolve(work(this.prepare)));
  }

  private run(sql: string): void {
    this.prepare(sql).statement.run([]);
  }

  private changes(): unknown {
    return this.prepare("SELECT total_changes()").statement.get([])?.[0];
  }
}
