import type { Project } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";

export const projectRef = z.object({ id: idInput });

export function projectSubject(id: string): string {
  return `project:${id}`;
}

export async function loadProject(r: Reader, id: string): Promise<Project> {
  const project = await r.db.project.findUnique({ where: { id } });
  if (!project) throw new Refusal("project_not_found");
  return project;
}
