// An uploaded file waits in the data folder while it is previewed and imported, and is deleted after a day.
import { existsSync } from "node:fs";
import { mkdir, open, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { nanoid } from "nanoid";
import { z } from "zod";
import { DAY, later } from "../../clock.ts";
import type { Context, Reader } from "../../context.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import { enqueue } from "../../jobs/queue.ts";
import { idInput, LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { type Write, write } from "../../write.ts";
import { SUBJECT } from "../business.ts";
import { convertWorkbook } from "./workbook.ts";

export const fileRef = z.object({ fileId: idInput.regex(/^[\w-]{21}$/, "must be what upload returned") });
type FileRef = z.output<typeof fileRef>;

export interface StoredFile {
  path: string;
  isWorkbook: boolean;
}

const ZIP = "PK\x03\x04";
/** A PDF, or Excel's format before 2007, which an encrypted workbook has too. */
const OTHER_DOCUMENT = /^(?:%PDF|ÐÏ.à)/;

const sweepJob: JobKind<FileRef> = { name: "advisor.sweep", payload: fileRef };

function pathsOf({ env }: Reader, fileId: string): [sent: string, converted: string] {
  const sent = path.resolve(env.DATA_DIR, "uploads", fileId);
  return [sent, `${sent}.rows`];
}

export async function receiveFile(
  ctx: Context,
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<FileRef> {
  const fileId = nanoid();
  const [sent, converted] = pathsOf(ctx, fileId);
  // First, so that a crash leaves no file behind.
  await write(ctx, (w) => sweepLater(w, fileId));
  await mkdir(path.dirname(sent), { recursive: true, mode: 0o700 });
  try {
    await writeFile(sent, upToLimit(body), { mode: 0o600, flush: true });
    const start = await firstBytes(sent);
    if (OTHER_DOCUMENT.test(start)) throw new Refusal("not_a_ledger");
    if (start === ZIP) await convertWorkbook(sent, converted);
  } catch (error) {
    await removeFile(ctx, fileId);
    throw error;
  }
  return { fileId };
}

async function* upToLimit(
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > LIMITS.ledgerBytes) throw new Refusal("file_too_large");
    yield chunk;
  }
}

async function firstBytes(file: string): Promise<string> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(4)).finally(() => handle.close());
  return buffer.toString("latin1");
}

export function findFile(r: Reader, fileId: string): StoredFile {
  const [sent, converted] = pathsOf(r, fileId);
  if (!existsSync(sent)) throw new Refusal("file_gone");
  return existsSync(converted) ? { path: converted, isWorkbook: true } : { path: sent, isWorkbook: false };
}

async function removeFile(r: Reader, fileId: string): Promise<void> {
  for (const file of pathsOf(r, fileId)) await rm(file, { force: true });
}

function sweepLater(w: Write, fileId: string): Promise<void> {
  const dueAt = later(w.now, DAY);
  return enqueue(w, sweepJob, {
    key: `advisor:sweep:${fileId}:${dueAt}`,
    subject: SUBJECT,
    payload: { fileId },
    dueAt,
  });
}

export const sweepHandler: JobHandler = handleJob(sweepJob, {
  async run(ctx, { fileId }) {
    if (await ctx.db.upload.count({ where: { fileId, state: { in: ["importing", "failed"] } } }))
      await write(ctx, (w) => sweepLater(w, fileId));
    else await removeFile(ctx, fileId);
  },
});
