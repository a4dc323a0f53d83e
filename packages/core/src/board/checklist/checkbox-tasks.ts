import type { Priority } from "@jarvis/db";
import { LIMITS } from "../../limits.ts";
import { clip, clipLine } from "../../text/clip.ts";
import type { Line } from "../../text/outline.ts";
import type { TaskDraft } from "../debate/shapes.ts";

interface Box {
  line: Line;
  /** The item or heading that it stands under. */
  parent: string | undefined;
  notes: string[];
}

/** A task for each unticked checkbox. What is written under a box is its detail. */
export function checkboxTasks(lines: Line[], priority: Priority): TaskDraft[] {
  const boxes = openBoxes(lines);
  const uses = new Map<string, number>();
  for (const { line } of boxes) uses.set(line.text, (uses.get(line.text) ?? 0) + 1);

  return boxes.map(({ line, parent, notes }) => {
    // "Back up" under Staging and "Back up" under Production are two different tasks.
    const title =
      parent && uses.get(line.text) !== 1 ? `${parent.replace(/:$/, "")}: ${line.text}` : line.text;
    const detail = [...(title.length > LIMITS.title ? [title] : []), ...notes].join("\n");
    return {
      title: clipLine(title, LIMITS.title),
      detail: clip(detail, LIMITS.taskDetail),
      doneWhen: "",
      priority,
    };
  });
}

function openBoxes(lines: Line[]): Box[] {
  const boxes: Box[] = [];
  const latestAtDepth: string[] = [];
  let current: Box | undefined;
  for (const line of lines) {
    if (line.checkbox === "open") {
      current = { line, parent: latestAtDepth[line.depth - 1], notes: [] };
      boxes.push(current);
    } else if (current && !line.checkbox && isUnder(line, current.line)) {
      current.notes.push(line.text);
    } else {
      current = undefined;
    }
    if (line.kind === "item" || line.depth === 0) latestAtDepth[line.depth] = line.text;
  }
  return boxes;
}

function isUnder(line: Line, box: Line): boolean {
  return box.depth > 0 && (line.depth > box.depth || (line.depth === box.depth && line.kind !== "item"));
}
