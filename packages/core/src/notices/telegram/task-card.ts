// A task in Telegram, with its buttons, and what pressing one does.
import type { Channel, DevTask } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import { idIn } from "../../events/subject.ts";
import { attemptOf, postOf, projectOf, readProjectChoices } from "../../tasks/built-here.ts";
import { taskSubject } from "../../tasks/load.ts";
import { moveTo } from "../../tasks/move.ts";
import { sha256 } from "../../text/digest.ts";
import type { Write } from "../../write.ts";
import { note } from "../collect.ts";
import type { Waiting } from "../load.ts";
import { asLine, linkTo } from "../message.ts";
import type { Request } from "../services/service.ts";
import type { Target } from "../target.ts";
import { wake } from "../wake.ts";
import { wordsFor } from "../words.ts";
import { block, cardMessage, type Outcome } from "./card.ts";

/** All that an approval covers. `button` names it in less than Telegram's 64 bytes, which a task's id can exceed. */
async function coverOf(r: Reader, task: DevTask): Promise<{ project: string | null; button: string }> {
  const project = projectOf(task, await postOf(r, task), await readProjectChoices(r));
  const { seq, revision, id, title, detail, doneWhen, priority, specFirst } = task;
  const covered = [id, title, detail, doneWhen, priority, specFirst, project?.id, attemptOf(task)];
  return {
    project: project?.name ?? null,
    button: `${seq}:${revision}:${sha256(JSON.stringify(covered)).slice(0, 22)}`,
  };
}

export async function composeTask(
  r: Reader,
  channel: Channel,
  to: Target,
  { subject }: Waiting,
): Promise<Request | null> {
  const task = await r.db.devTask.findUnique({ where: { id: idIn(subject) } });
  if (!task) return null;
  const words = wordsFor(channel);
  const { project, button } = await coverOf(r, task);
  const link = `\n${linkTo(r, "approval", subject)}`;
  const whole = [
    ...block(words.kinds.approval, task.title),
    ...block(words.detail, task.detail),
    ...block(words.doneWhen, task.doneWhen),
    ...(project ? block(words.project, project) : [`${words.project}: ${words.noProject}\n`]),
    `${words.priority}: ${words.priorities[task.priority]}`,
    task.specFirst ? `\n${words.specFirst}` : "",
    link,
  ];
  const brief = [...block(words.kinds.approval, asLine(r, task.title)), words.notWhole, link];
  return cardMessage(r, channel, to, { whole, brief, actions: ["approve", "reject"], button });
}

/** The caller has seen to it that the paired owner pressed. A task that has changed is sent again as it is now. */
export async function pressTask(w: Write, channel: Channel, data: string): Promise<Outcome> {
  const [, action, button, seq] = /^(approve|reject):((\d{1,9}):.*)$/.exec(data) ?? [];
  const task = await w.db.devTask.findUnique({ where: { seq: Number(seq ?? 0) } });
  if (!task) return "deleted";
  if (task.status !== "awaiting_approval") return "decided";
  if ((await coverOf(w, task)).button !== button) {
    await note(w, channel.id, "approval", {
      at: w.now,
      subject: taskSubject(task.id),
      payload: { title: task.title },
    });
    await wake(w, channel);
    return "changed";
  }
  const status = action === "approve" ? "approved" : "rejected";
  await moveTo(w, task, { status });
  return status;
}
