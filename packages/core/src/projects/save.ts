// Defining a project. Only the owner reaches these: a project says what runs on this machine.
import type { Project } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { loadPost, postInput } from "../board/load-post.ts";
import { usesHostedModel } from "../coding-agents/config.ts";
import { sealSecrets, secretsInput } from "../config/named-secrets.ts";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { Repository } from "../git/repository.ts";
import { idInput, LIMITS, requiredLine } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { configFields, configOf, DEFAULT_CONFIG, type ProjectConfig, projectConfig } from "./config.ts";
import { loadProject, projectRef, projectSubject } from "./load.ts";
import { findBaseBranch, findRepository, folderInput } from "./locate.ts";

const fields = z
  .object({
    name: requiredLine(LIMITS.name),
    baseBranch: requiredLine(LIMITS.id),
    /** It builds the tasks for which neither they nor their post name a project. */
    isDefault: z.boolean(),
    /** Variables for its agent, its set-up and its checks. */
    secrets: secretsInput,
    ...configFields,
  })
  .partial();

export const addProjectInput = fields.required({ name: true, agent: true }).extend({ path: folderInput });

export async function addProject(
  ctx: Context,
  { name, isDefault, secrets = [], ...input }: z.output<typeof addProjectInput>,
): Promise<{ id: string; baseBranch: string }> {
  const repository = await findRepository(ctx, input.path);
  const baseBranch = await findBaseBranch(repository, input.baseBranch);
  return write(ctx, async (w) => {
    if ((await w.db.project.count()) >= LIMITS.projects) throw new Refusal("too_many_projects");
    const project = await w.db.project.create({
      data: {
        ...{ id: nanoid(), name, path: repository.folder, baseBranch, isDefault, createdAt: w.now },
        config: await soundConfig(w, { ...DEFAULT_CONFIG, ...input }),
        sealedSecrets: sealSecrets(w, secrets, null),
      },
    });
    await keepOneDefault(w, project);
    w.emit("project.added", projectSubject(project.id), { title: name });
    return { id: project.id, baseBranch };
  });
}

/** What is left out stays as it is. A build takes a change at its next step. */
export const editProjectInput = fields.extend({ ...projectRef.shape, revision: z.int().optional() });

export async function editProject(
  ctx: Context,
  { id, revision, name, baseBranch, isDefault, secrets, ...changes }: z.output<typeof editProjectInput>,
): Promise<void> {
  if (baseBranch) await findBaseBranch(new Repository((await loadProject(ctx, id)).path), baseBranch);
  return write(ctx, async (w) => {
    const before = await loadProject(w, id);
    if (revision !== undefined && revision !== before.revision) throw new Refusal("project_changed");
    if (baseBranch && baseBranch !== before.baseBranch) await requireIdle(w, id);
    const project = await w.db.project.update({
      where: { id },
      data: {
        ...{ name, baseBranch, isDefault, revision: { increment: 1 } },
        config: await soundConfig(w, { ...configOf(before), ...changes }),
        sealedSecrets: secrets && sealSecrets(w, secrets, before),
      },
    });
    await keepOneDefault(w, project);
    w.emit("project.edited", projectSubject(id), { title: project.name });
  });
}

async function soundConfig(w: Write, given: Partial<ProjectConfig>): Promise<ProjectConfig> {
  const config = projectConfig.parse(given);
  if (!config.allowHosted && (await usesHostedModel(w, config.agent))) throw new Refusal("code_stays_here");
  return config;
}

async function keepOneDefault(w: Write, { id, isDefault }: Project): Promise<void> {
  if (isDefault) await w.db.project.updateMany({ where: { id: { not: id } }, data: { isDefault: false } });
}

async function requireIdle(w: Write, projectId: string): Promise<void> {
  const approved = await w.db.devTask.count({ where: { status: "approved", projectId } });
  if (approved + (await w.db.build.count({ where: { projectId, endedAt: null } })) > 0)
    throw new Refusal("project_busy");
}

/** The repository is left as it is, with the branches of builds that failed. Its tasks keep their history. */
export function removeProject(ctx: Context, { id }: z.output<typeof projectRef>): Promise<void> {
  return write(ctx, async (w) => {
    const { name } = await loadProject(w, id);
    await requireIdle(w, id);
    await w.db.project.delete({ where: { id } });
    w.emit("project.removed", projectSubject(id), { title: name });
  });
}

export const postProjectInput = postInput.extend({ projectId: idInput.nullable() });

/** For the post's tasks that are not yet approved. Null leaves them to the default project. */
export function setPostProject(
  ctx: Context,
  { postId, projectId }: z.output<typeof postProjectInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const { title } = await loadPost(w, postId);
    if (projectId) await loadProject(w, projectId);
    await w.db.post.updateMany({ where: { id: postId }, data: { projectId } });
    w.emit("project.set_for_post", postSubject(postId), { title });
  });
}
