// The difference between two commits, file by file and line by line.
import { parsePatch } from "diff";
import { z } from "zod";
import type { Repository } from "./repository.ts";

const MOST = { files: 1000, bytes: 3_000_000, linesOfFile: 3000, line: 1000 };
const STATUSES = { A: "added", D: "deleted", R: "renamed" } as const;

const diffLine = z.object({
  kind: z.enum(["add", "del", "same"]),
  old: z.int().nullable(),
  new: z.int().nullable(),
  text: z.string(),
});

const changedFile = z.object({
  path: z.string(),
  oldPath: z.string().nullable(),
  status: z.enum([...Object.values(STATUSES), "changed"]),
  additions: z.int(),
  deletions: z.int(),
  binary: z.boolean(),
  /** Its lines are too many to show, or one of them is too long. */
  cut: z.boolean(),
  hunks: z.array(z.object({ header: z.string(), lines: z.array(diffLine) })),
});
type ChangedFile = z.output<typeof changedFile>;

/** `cut` says that there are more files. */
export const changes = z.object({ files: z.array(changedFile), cut: z.boolean() });

export async function readChanges(
  repository: Repository,
  from: string,
  to: string,
): Promise<z.output<typeof changes>> {
  const listing = ["diff-tree", "-r", "-M", "-z", from, to];
  const [names, counts, patch] = await Promise.all([
    repository.list([...listing, "--name-status"]),
    repository.list([...listing, "--numstat"]),
    repository.diff(from, to, MOST.bytes),
  ]);
  // All three are in the same order. No line of a file can look like this one, since each has a sign before it.
  const patches = patch.split(/(?<=^|\n)(?=diff --git )/);
  if (Buffer.byteLength(patch) >= MOST.bytes - 1) patches.pop();

  const files: ChangedFile[] = [];
  while (names.length > 0 && files.length < MOST.files) {
    const letter = names.shift()?.charAt(0) ?? "";
    const oldPath = letter === "R" ? (names.shift() ?? null) : null;
    const [added = "", removed = ""] = counts.splice(0, oldPath ? 3 : 1)[0]?.split("\t") ?? [];
    const [additions, deletions] = [Number(added) || 0, Number(removed) || 0];
    // A file that has become a link is a deletion and an addition.
    const own = patches.splice(0, letter === "T" ? 2 : 1);
    const fits = own.length > 0 && additions + deletions <= MOST.linesOfFile;
    const hunks = fits ? own.flatMap(hunksOf) : [];
    files.push({
      ...{ path: names.shift() ?? "", oldPath, additions, deletions, hunks, binary: added === "-" },
      status: letter in STATUSES ? STATUSES[letter as keyof typeof STATUSES] : "changed",
      cut: !fits || hunks.some(({ lines }) => lines.some(({ text }) => text.length > MOST.line)),
    });
  }
  return { files, cut: names.length > 0 };
}

function hunksOf(patch: string): ChangedFile["hunks"] {
  const start = patch.indexOf("\n@@ ");
  if (start < 0) return [];
  // Git's own, which also name the function that a hunk is in.
  const headers = patch.split("\n").filter((line) => line.startsWith("@@ "));
  return (parsePatch(`--- a\n+++ b${patch.slice(start)}`)[0]?.hunks ?? []).map((hunk, i) => {
    let { oldStart: old, newStart: next } = hunk;
    const lines = hunk.lines
      .filter((line) => !line.startsWith("\\"))
      .map((line): z.output<typeof diffLine> => {
        const kind = line.startsWith("+") ? "add" : line.startsWith("-") ? "del" : "same";
        const text = line.length > MOST.line + 1 ? `${line.slice(1, MOST.line + 1)}…` : line.slice(1);
        return { kind, old: kind === "add" ? null : old++, new: kind === "del" ? null : next++, text };
      });
    return { header: headers[i] ?? "", lines };
  });
}
