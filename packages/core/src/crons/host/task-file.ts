// Reads tasks.json or effective-tasks.json. A field of an odd type counts as absent, and an odd task loses no other.
import path from "node:path";
import { parse } from "@humanwhocodes/momoa";
import { z } from "zod";
import { codeOf, withFile } from "../../files/read.ts";
import { idInput } from "../../limits.ts";

const MAX_BYTES = 10_000_000;

/** Its message says what is wrong with the file, and quotes none of it. */
export class BadTaskFile extends Error {}

const text = z
  .string()
  .transform((value) => value.replace(/[\0\p{Surrogate}]/gu, "").trim() || null)
  .nullable()
  .catch(null);
/** The host compares what `jq -r` prints, so `"true"` is as good as `true`. */
const flag = z.union([z.boolean(), z.stringbool({ truthy: ["true"], falsy: ["false"], case: "sensitive" })]);
const hostId = z.union([z.string().trim(), z.int().transform(String)]).pipe(idInput);

const hostTask = z.object({
  id: hostId,
  name: text,
  description: text,
  team: text,
  aliases: z.array(hostId.nullable().catch(null)).catch([]),
  // One that is not text is shown as a fault, and not as no schedule.
  schedule: z.preprocess(
    (value) => (value && typeof value !== "string" ? JSON.stringify(value) : value),
    text,
  ),
  prompt: text,
  prompt_file: text,
  script: text,
  timeout: z.coerce.number().positive().nullable().catch(null),
  priority: text,
  event_trigger: text,
  enabled: flag.catch(true),
  disabled: flag.catch(false),
});
export type HostTask = z.output<typeof hostTask>;

export interface TaskFile {
  tasks: HostTask[];
  /** A sentence for each entry that is not among `tasks`. */
  leftOut: string[];
  modifiedAt: number;
}

/** With its BOM, if it has one. Null if there is no such file. */
export async function readTaskText(file: string): Promise<{ text: string; modifiedAt: number } | null> {
  try {
    return await withFile(file, async (handle, { size, mtimeMs }) => {
      if (size > MAX_BYTES) throw new BadTaskFile("It is larger than 10 MB.");
      const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
      return { text: decoder.decode(await handle.readFile()), modifiedAt: mtimeMs };
    });
  } catch (error) {
    if (error instanceof BadTaskFile) throw error;
    throw new BadTaskFile(
      error instanceof TypeError ? "It is not saved as UTF-8." : `It cannot be read: ${codeOf(error)}.`,
    );
  }
}

/** A space in the BOM's place keeps every position as it is in the text. */
export function asJson(fileText: string): string {
  return fileText.replace(/^\uFEFF/, " ");
}

export function parseTasks(fileText: string): (HostTask | null)[] {
  const list = z
    .object({ tasks: z.array(hostTask.nullable().catch(null)) })
    .safeParse(parseJson(asJson(fileText)));
  if (!list.success) throw new BadTaskFile('It must be an object with a list named "tasks".');
  return list.data.tasks;
}

function parseJson(json: string): unknown {
  if (!json.trim()) throw new BadTaskFile("It is empty.");
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new BadTaskFile(`It is not valid JSON${placeOfFault(json, error as Error)}.`);
  }
}

/** JSON.parse gives a position for only some faults. */
function placeOfFault(json: string, { message }: Error): string {
  const position = / at position (\d+)/.exec(message)?.[1];
  const before = json.slice(0, position ? Number(position) : offsetOfFault(json)).split("\n");
  return `: see line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
}

function offsetOfFault(json: string): number | undefined {
  try {
    parse(json);
    return undefined;
  } catch (error) {
    return (error as { offset?: number }).offset;
  }
}

/** A missing file has no tasks. */
export async function readTaskFile(folder: string, file: string): Promise<TaskFile | BadTaskFile> {
  try {
    const read = await readTaskText(path.join(folder, file));
    const tasks = new Map<string, HostTask>();
    const leftOut: string[] = [];
    for (const [index, task] of (read ? parseTasks(read.text) : []).entries()) {
      const which = `Task ${index + 1} in ${file}`;
      if (!task) leftOut.push(`${which} has no usable id.`);
      else if (tasks.has(task.id)) leftOut.push(`${which} has the id "${task.id}", as an earlier one does.`);
      else tasks.set(task.id, task);
    }
    return { tasks: [...tasks.values()], leftOut, modifiedAt: read?.modifiedAt ?? 0 };
  } catch (error) {
    if (error instanceof BadTaskFile) return error;
    throw error;
  }
}
