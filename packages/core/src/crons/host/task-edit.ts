// Changes one task in the text of tasks.json, and leaves every other character as it is.
import { type MemberNode, type Node, type ObjectNode, parse } from "@humanwhocodes/momoa";
import { asJson } from "./task-file.ts";

/** Undefined removes a key. */
export type TaskChanges = Record<string, string | boolean | undefined>;

const startOf = (node: Node): number => node.loc.start.offset;
const endOf = (node: Node): number => node.loc.end.offset;

/** Of a key that is written twice, the last counts. */
function memberOf({ members }: ObjectNode, key: string): MemberNode | undefined {
  return members.findLast(({ name }) => name.type === "String" && name.value === key);
}

function taskAt(text: string, index: number): ObjectNode {
  const { body } = parse(asJson(text));
  const list = body.type === "Object" ? memberOf(body, "tasks")?.value : undefined;
  const task = list?.type === "Array" ? list.elements[index]?.value : undefined;
  if (task?.type !== "Object") throw new RangeError(`There is no task ${index}`);
  return task;
}

/** `index` is that of a task that `parseTasks` accepted, so it has an id. */
export function editTask(text: string, index: number, changes: TaskChanges): string {
  return Object.entries(changes).reduce((edited, [key, value]) => change(edited, index, key, value), text);
}

function change(text: string, index: number, key: string, value: TaskChanges[string]): string {
  const task = taskAt(text, index);
  const member = memberOf(task, key);
  const splice = (start: number, end: number, put: string): string =>
    text.slice(0, start) + put + text.slice(end);
  if (member && value !== undefined)
    return splice(startOf(member.value), endOf(member.value), JSON.stringify(value));
  if (member) {
    const place = task.members.indexOf(member);
    const [before, after = member] = [task.members[place - 1], task.members[place + 1]];
    const rest = before
      ? splice(endOf(before), endOf(member), "")
      : splice(startOf(member), startOf(after), "");
    return change(rest, index, key, undefined);
  }
  const last = task.members.at(-1);
  if (!last || value === undefined) return text;
  // Laid out as the key before it is.
  const lead = text.slice(text.slice(0, startOf(last)).trimEnd().length, startOf(last));
  const colon = text.slice(endOf(last.name), startOf(last.value));
  return splice(endOf(last), endOf(last), `,${lead}${JSON.stringify(key)}${colon}${JSON.stringify(value)}`);
}
