// Brings the index up to date with a listing, in short transactions that let requests in between them.
import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Prisma } from "@jarvis/db";
import type { Context, Reader } from "../context.ts";
import { distinct } from "../limits.ts";
import { type Entry as SearchEntry, indexed, putEntries, removeEntries } from "../search/tables.ts";
import { insertAll } from "../sql.ts";
import { type Write, write } from "../write.ts";
import { fieldLines, nameOf, readDocument } from "./document.ts";
import { PRIVATE_MARK, readText, type WikiFolder } from "./folder.ts";
import { aliasKey, nameIn, namesOf } from "./links.ts";
import type { Entry } from "./walk.ts";

const BATCH = { files: 100, characters: 300_000 };

/** The version of each file in the index, by its path. */
export type Versions = Map<string, string>;

interface Prepared {
  row: Prisma.WikiFileCreateManyInput;
  keys: Omit<Prisma.WikiKeyCreateManyInput, "fileSeq">[];
  words?: Omit<SearchEntry<"WikiText">, "key">;
}

export async function readVersions(r: Reader): Promise<Versions> {
  const rows = await r.db.wikiFile.findMany({ select: { path: true, version: true } });
  return new Map(rows.map(({ path, version }) => [path, version]));
}

/** Keeps `versions` in step, and yields after each transaction how many files are left. */
export async function* storeChanges(
  ctx: Context,
  wiki: WikiFolder,
  entries: Map<string, Entry>,
  versions: Versions,
): AsyncGenerator<number> {
  // Marks come first and go last, so that no page of a private folder is ever without one.
  const changed = [...entries.values()]
    .filter(({ path, version }) => versions.get(path) !== version)
    .sort((a, b) => Number(b.kind === "mark") - Number(a.kind === "mark"));
  const gone = [...versions.keys()].filter((path) => !entries.has(path));
  const isMark = (path: string): boolean => posix.basename(path) === PRIVATE_MARK;
  gone.sort((a, b) => Number(isMark(a)) - Number(isMark(b)));

  let batch: Prepared[] = [];
  for (const [i, entry] of changed.entries()) {
    const prepared = await prepare(wiki, entry);
    if (prepared.row.version !== versions.get(entry.path)) batch.push(prepared);
    const size = batch.reduce((sum, { row }) => sum + (row.text?.length ?? 0), 0);
    const isDue = batch.length === BATCH.files || size > BATCH.characters || i + 1 === changed.length;
    if (!isDue || batch.length === 0) continue;
    await setImmediate();
    await write(ctx, (w) => put(w, batch));
    for (const { row } of batch) versions.set(row.path, row.version);
    batch = [];
    yield changed.length - i - 1 + gone.length;
  }
  while (gone.length > 0) {
    const paths = gone.splice(0, BATCH.files);
    await setImmediate();
    await write(ctx, (w) => remove(w, paths));
    for (const path of paths) versions.delete(path);
    yield gone.length;
  }
}

async function prepare({ folder, source }: WikiFolder, entry: Entry): Promise<Prepared> {
  const { path, kind } = entry;
  const row = { ...entry, inDataFolder: source === "data", title: nameOf(path), private: false, links: [] };
  const keysOf = (kind: Prepared["keys"][number]["kind"], keys: string[]): Prepared["keys"] =>
    [...new Set(keys)].map((key) => ({ kind, key }));
  if (kind === "image" || entry.fault === "link") return { row, keys: keysOf("name", namesOf(path)) };
  if (kind !== "page") return { row: { ...row, text: kind === "mark" ? "" : null }, keys: [] };

  const read = (await readText(folder, entry.file)) ?? "unreadable";
  if (typeof read === "string") {
    // A file that could not be opened is tried again at the next look.
    const version = read === "unreadable" ? read : row.version;
    return { row: { ...row, kind: "left_out", fault: read, version }, keys: keysOf("name", namesOf(path)) };
  }
  const page = readDocument(path, read.text);
  const { title, tags, aliases, links } = page;
  const fields = page.fault ? [page.source] : fieldLines(page).map(([, value]) => value);
  return {
    row: { ...row, title, private: page.private, links, text: read.text },
    keys: [
      ...keysOf("name", namesOf(path)),
      ...keysOf("alias", aliases.map(aliasKey)),
      ...keysOf(
        "link",
        links.map((link) => nameIn(path, link)),
      ),
      ...keysOf("tag", tags),
    ],
    words: {
      title: indexed(...distinct([title, nameOf(path), ...aliases])),
      tags: indexed(...tags, ...path.split("/").slice(0, -1)),
      body: indexed(page.body, ...fields),
    },
  };
}

async function put(w: Write, batch: Prepared[]): Promise<void> {
  const rows = batch.map(({ row }) => ({ text: null, ...row }));
  const paths = rows.map(({ path }) => path);
  await remove(w, paths);
  await insertAll(w, "WikiFile", rows);
  const made = await w.db.wikiFile.findMany({
    where: { path: { in: paths } },
    select: { seq: true, path: true },
  });
  const stored = batch.flatMap((item) =>
    made.filter(({ path }) => path === item.row.path).map(({ seq }) => ({ ...item, seq })),
  );
  await insertAll(
    w,
    "WikiKey",
    stored.flatMap(({ keys, seq }) => keys.map((key) => ({ ...key, fileSeq: seq }))),
  );
  await putEntries(
    w,
    "WikiText",
    stored.flatMap(({ words, seq }) => (words ? { ...words, key: BigInt(seq) } : [])),
  );
}

async function remove(w: Write, paths: string[]): Promise<void> {
  const where = { path: { in: paths } };
  for (const { seq } of await w.db.wikiFile.findMany({ where, select: { seq: true } }))
    await removeEntries(w, "WikiText", BigInt(seq));
  await w.db.wikiFile.deleteMany({ where });
}
