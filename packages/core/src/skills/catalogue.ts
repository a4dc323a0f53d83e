// Turns the tools that a server lists into ones that are fit to store, and to put before any provider.
import type { Prisma } from "@jarvis/db";
import type { Tool as Listed } from "@modelcontextprotocol/client";
import { Ajv } from "@modelcontextprotocol/client/validators/ajv";
import type { Scrubber } from "../config/scrubber.ts";
import { LIMITS } from "../limits.ts";
import { clip, clipLine } from "../text/clip.ts";
import { sha256 } from "../text/digest.ts";
import { faultIn } from "./arguments.ts";
import type { LeftOutTool, StoredTool } from "./load.ts";

const NAME = 64;
const DEPTH = 40;

export interface Catalogue {
  tools: StoredTool[];
  leftOut: LeftOutTool[];
}

export function catalogueOf(prefix: string, listed: Listed[], scrubber: Scrubber): Catalogue {
  const { tools, leftOut }: Catalogue = { tools: [], leftOut: [] };
  const ajv = new Ajv({ logger: false });
  for (const tool of listed.slice(0, 2 * LIMITS.skillTools)) {
    const name = nameFor(prefix, tool.name);
    const reason = tools.some((other) => other.name === name)
      ? "same_name"
      : tools.length >= LIMITS.skillTools
        ? "too_many"
        : unfitness(tool, ajv);
    if (reason) leftOut.push({ ownName: clipLine(scrubber.scrub(tool.name), NAME).toWellFormed(), reason });
    else tools.push(toStored(name, tool, scrubber));
  }
  return { tools, leftOut };
}

/** No prefix has an underscore, and no built-in tool has two in a row. A name that had to change ends in a digest. */
export function nameFor(prefix: string, ownName: string): string {
  const whole = `${prefix}__${ownName}`;
  if (whole.length <= NAME && /^[\w-]+$/.test(ownName)) return whole;
  return `${whole.replace(/[^\w-]/g, "_").slice(0, NAME - 9)}_${sha256(ownName).slice(0, 8)}`;
}

/** A provider refuses the whole request over one schema that is not valid. */
function unfitness(
  { name, inputSchema }: Listed,
  ajv: InstanceType<typeof Ajv>,
): LeftOutTool["reason"] | null {
  if (name.length > LIMITS.id || isDeeperThan(DEPTH, inputSchema)) return "too_large";
  if (JSON.stringify(inputSchema).length > LIMITS.skillSchema) return "too_large";
  try {
    faultIn(inputSchema, {});
  } catch {
    return "bad_schema";
  }
  const isValid =
    ajv.validateSchema({ ...inputSchema, $schema: undefined }) === true &&
    Object.keys(inputSchema.properties ?? {}).every((key) => /^[\w.-]{1,64}$/.test(key));
  return isValid ? null : "bad_schema";
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

function toStored(name: string, tool: Listed, scrubber: Scrubber): StoredTool {
  const { description = "", inputSchema, annotations } = tool;
  const clean = (text: string): string => scrubber.scrub(text).toWellFormed();
  const schema = JSON.parse(JSON.stringify(inputSchema), (_, value: unknown) =>
    typeof value === "string" ? clean(value) : value,
  ) as Prisma.JsonObject;
  return {
    ...{ name, ownName: tool.name, schema },
    description: clip(clean(description), LIMITS.skillDescription),
    digest: sha256(JSON.stringify([tool.name, description, inputSchema, annotations])),
  };
}
