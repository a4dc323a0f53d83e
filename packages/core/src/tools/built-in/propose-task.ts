import { createTask, createTaskInput } from "../../tasks/create.ts";
import { linkTo } from "../links.ts";
import { defineTool, type Tool } from "../tool.ts";

export const proposeTask: Tool = defineTool({
  name: "propose_task",
  description: "Proposes a task, which then awaits the owner's approval.",
  input: createTaskInput.pick({ title: true, detail: true, doneWhen: true, priority: true }),
  permission: "confirm",
  repeatable: true,
  titleOf: (_ctx, { title }) => title,
  async run(ctx, args, { call: { id, subject, agentId } }) {
    await createTask(ctx, createTaskInput.parse({ ...args, id, source: subject, assignee: agentId }));
    return [{ link: linkTo.task({ id, title: args.title }), text: "It awaits the owner's approval." }];
  },
});
