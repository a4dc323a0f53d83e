import { createTaskInput } from "@jarvis/core";
import { z } from "zod";

export const limit = z.int().min(1).max(50).default(10);
export const cursor = z.int().min(0).optional().describe("The nextCursor of the page before");
export const priority = createTaskInput.shape.priority;
