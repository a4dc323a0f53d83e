import { z } from "zod";
import type { JobKind } from "../jobs/define.ts";

const payload = z.object({ id: z.string() });

/** Makes a call that the owner or an approver has allowed. */
export const runCallJob: JobKind<{ id: string }> = { name: "tool.run", payload };
export const reviewCallJob: JobKind<{ id: string }> = { name: "tool.review", payload };
/** For whatever the errand belongs to, when the last of its calls that had to wait is over. `id` is the errand's. */
export const goOnJob: JobKind<{ id: string }> = { name: "tool.go_on", payload };
