// One import in progress: its transaction, its source, and what it will report.
import type { ForeignRow, ForeignTable } from "@jarvis/db";
import type { Write } from "../write.ts";
import { type Columns, readValues, type Values } from "./columns.ts";

/** Stands where a row would name the key or the person that made it. */
export const IMPORTER = "import";

const BATCH = 500;
const EXAMPLES = 3;

export interface ImportProgress {
  table: string;
  done: number;
  total: number;
}

export interface ImportReport {
  /** For each, `found` is the sum of the other three. */
  tables: { table: string; found: number; added: number; alreadyThere: number; skipped: number }[];
  /** An `id` of null stands for the whole table. */
  skipped: { table: string; id: string | null; reason: string }[];
  notes: string[];
}

export class Run {
  /** The ids of the posts that are new, or have something new to be found by. */
  readonly touchedPosts = new Set<string>();
  readonly addedAgents = new Set<string>();
  /** The rows that a table has not added, with the reason for each. Null if what it says is already so here. */
  readonly leftOut = new Map<object, string | null>();
  private readonly noted = new Map<string, Set<string>>();

  constructor(
    readonly w: Write,
    private readonly source: ForeignTable[],
    private readonly onProgress: (progress: ImportProgress) => void,
  ) {}

  /** Returns no rows, for `flatMap`. The next import tries the row again. */
  skip(row: object, reason: string): [] {
    this.leftOut.set(row, reason);
    return [];
  }

  alreadyThere(row: object): [] {
    this.leftOut.set(row, null);
    return [];
  }

  /** Adds `id` to the things that `label` describes. The report counts them, and names the first few. */
  note(label: string, id: string): void {
    this.noted.set(label, (this.noted.get(label) ?? new Set<string>()).add(id));
  }

  get notes(): string[] {
    return [...this.noted].map(([label, ids]) => {
      const examples = [...ids].slice(0, EXAMPLES).concat(ids.size > EXAMPLES ? "…" : []);
      return `${label}: ${ids.size} (${examples.join(", ")})`;
    });
  }

  /** Some columns of every row of a table in the source, whether or not it has been imported. */
  read<C extends Columns>(table: string, columns: C): Values<C>[] {
    return this.rowsOf(table).map((row) => readValues(row, columns));
  }

  rowsOf(table: string): ForeignRow[] {
    return this.source.find(({ name }) => name === table)?.rows ?? [];
  }

  /** Parts that fit Prisma's limit of 999 parameters to a query. Walking them is reported as progress. */
  *batches<T>(table: string, items: T[]): Generator<T[]> {
    for (let done = 0; done < items.length; done += BATCH) {
      this.onProgress({ table, done, total: items.length });
      yield items.slice(done, done + BATCH);
    }
    this.onProgress({ table, done: items.length, total: items.length });
  }
}
