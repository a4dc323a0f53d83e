import type { Build, DevTask } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";

export const buildRef = z.object({ buildId: idInput });
export type BuildRef = z.output<typeof buildRef>;

export type WithTask = Build & { task: DevTask };

export async function loadBuild(r: Reader, id: string): Promise<WithTask> {
  const build = await r.db.build.findUnique({ where: { id }, include: { task: true } });
  if (!build) throw new Refusal("build_not_found");
  return build;
}
