// Reads a resolution that was written elsewhere, in Jarvis Board's markdown.
import type { Priority } from "@jarvis/db";
import MarkdownIt, { type Token } from "markdown-it";
import { LIMITS } from "../../limits.ts";
import { clip, clipLine } from "../../text/clip.ts";
import { plainTextOf } from "../../text/outline.ts";
import type { TaskDraft } from "../debate/shapes.ts";

// In this form `---` always ends a part, even straight under a line of text, which it would make a heading.
const markdown = new MarkdownIt().disable("lheading");

/** After a coloured circle anything may follow. Without one, "High-level view" and "Low risk" are no priority. */
const PRIORITY_HEADING =
  /^(?:[🔴🟡🟢]\uFE0F?\s*(high|medium|low)|[^\p{L}]*(?:(?:priority|우선순위)[\s:]*)?(high|medium|low)(?=[\s-]*(?:priority|tasks|우선순위)|\s*(?:$|[^\p{L}\s-]|- )))/iu;
const SUMMARY_HEADING = /요약|summary/i;
const TASKS_HEADING = /\b(?:tasks?|to-?dos?|actions?|next steps)\b|작업|실행|지시|할 ?일/i;
const CHECKBOX = /^\[([ xX]?)\]\s*/;
const BOLD_START = /^(\*\*|__)(.+?)\1[ :–—-]*(.*)/;

/** What is left when a model copies its template without filling it in. */
const PLACEHOLDERS = ["할일", "작업", "개선", "검토", "고려", "분석", "작업 제목", "task", "todo", "item"];
const MIN_TITLE = 3;
const MIN_DETAIL = 5;
const MAX_SUMMARY = 800;

export interface Consensus {
  /** Plain text, and never from a task. Empty if it has nothing but tasks. */
  summary: string;
  tasks: TaskDraft[];
}

/** A place at which a task's detail ends. It may begin the next task. */
interface Mark {
  line: number;
  task?: { title: string; rest: string; priority: Priority };
}

export function parseConsensus(source: string): Consensus {
  const [first = "", ...others] = source.trim().split(/\r\n?|\n/);
  // Text that is indented as a whole, as in a script, would otherwise be one code block.
  const lines = [first, ...dedent(others)];
  const tokens = markdown.parse(lines.join("\n"), {});
  const marks = marksIn(tokens);
  const tasks = marks.flatMap(({ line, task }, i) => {
    if (!task) return [];
    const detail = [task.rest, ...dedent(lines.slice(line + 1, marks[i + 1]?.line))].join("\n");
    const title = clipLine(task.title, LIMITS.title);
    return { title, detail: clip(detail, LIMITS.taskDetail), doneWhen: "", priority: task.priority };
  });
  return {
    summary: clipLine(summaryIn(tokens), MAX_SUMMARY),
    tasks: tasks.filter(
      ({ title, detail }) =>
        title.length >= MIN_TITLE &&
        detail.length >= MIN_DETAIL &&
        !PLACEHOLDERS.includes(title.toLowerCase()),
    ),
  };
}

function priorityOf(heading: Token): Priority | undefined {
  const [, circled, plain] = PRIORITY_HEADING.exec(plainTextOf(`# ${heading.content}`)) ?? [];
  return (circled ?? plain)?.toLowerCase() as Priority | undefined;
}

function marksIn(tokens: Token[]): Mark[] {
  const marks: Mark[] = [];
  let section: { priority: Priority; tag: string } | undefined;
  let taskLevel = 0;
  for (const [i, token] of tokens.entries()) {
    const line = token.map?.[0] ?? 0;
    const [before, opener] = [tokens[i - 2], tokens[i - 1]];
    if (token.type === "hr") {
      section = undefined;
      marks.push({ line });
    } else if (opener?.type === "heading_open") {
      const priority = priorityOf(token);
      if (priority) section = { priority, tag: opener.tag };
      else if (section && opener.tag <= section.tag) section = undefined;
      // A lesser heading inside a priority is part of a task's detail.
      if (priority || !section) marks.push({ line });
    } else if (section && token.type === "inline" && before?.type === "list_item_open") {
      const box = CHECKBOX.exec(token.content);
      if (!box) continue;
      const [, , title, rest = ""] = BOLD_START.exec(token.content.slice(box[0].length)) ?? [];
      if (title && !box[1]?.trim()) {
        taskLevel = token.level;
        marks.push({ line, task: { title, rest, priority: section.priority } });
      } else if (token.level <= taskLevel) {
        // A ticked or plain box beside a task is not part of it. One under it is.
        marks.push({ line });
      }
    }
  }
  return marks;
}

/** The text under a summary heading, or else the first paragraph. Guests see it, so it is never from among tasks. */
function summaryIn(tokens: Token[]): string {
  let heading = "";
  /** The level of the heading that opened a part about tasks. */
  let tasksAt: string | undefined;
  let first: string | undefined;
  for (const [i, token] of tokens.entries()) {
    const opener = tokens[i - 1];
    if (token.type !== "inline") continue;
    if (opener?.type === "heading_open") {
      heading = token.content;
      if (tasksAt && opener.tag <= tasksAt) tasksAt = undefined;
      if (priorityOf(token) ?? TASKS_HEADING.test(heading)) tasksAt ??= opener.tag;
    } else if (!tasksAt && !CHECKBOX.test(token.content)) {
      if (SUMMARY_HEADING.test(heading)) return plainTextOf(token.content);
      if (token.level === 1) first ??= token.content;
    }
  }
  return plainTextOf(first ?? "");
}

function dedent(lines: string[]): string[] {
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(indent).trimEnd());
}
