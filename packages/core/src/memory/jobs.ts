import { z } from "zod";
import type { JobKind } from "../jobs/define.ts";

const ofAgent = z.object({ agentId: z.string() });
type OfAgent = z.output<typeof ofAgent>;

export const fileJob: JobKind<OfAgent> = { name: "memory.file", payload: ofAgent };
export const consolidateJob: JobKind<OfAgent> = { name: "memory.consolidate", payload: ofAgent };
