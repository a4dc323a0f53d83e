// Every tool. None approves or merges a task, defines a command, or changes a permission, a key or a cap.
import type { Reader } from "./context.ts";
import { sendNotice } from "./notices/send-notice.ts";
import { consultColleague } from "./office/chat/consult.ts";
import { skillTools } from "./skills/tools.ts";
import { draftPost } from "./tools/built-in/draft-post.ts";
import { listTasksTool } from "./tools/built-in/list-tasks.ts";
import { proposeTask } from "./tools/built-in/propose-task.ts";
import { readFailures } from "./tools/built-in/read-failures.ts";
import { readFigures } from "./tools/built-in/read-figures.ts";
import { readJobRuns } from "./tools/built-in/read-job-runs.ts";
import { readPost } from "./tools/built-in/read-post.ts";
import { readRunLog } from "./tools/built-in/read-run-log.ts";
import { readSpendTool } from "./tools/built-in/read-spend.ts";
import { readWikiPageTool } from "./tools/built-in/read-wiki-page.ts";
import { rerunJob } from "./tools/built-in/rerun-job.ts";
import { searchBoard } from "./tools/built-in/search-board.ts";
import { searchWiki } from "./tools/built-in/search-wiki.ts";
import { writeWikiPage } from "./tools/built-in/write-wiki-page.ts";
import type { Tool } from "./tools/tool.ts";

/** A model with a small window is offered the first of them. */
const BUILT_IN: Tool[] = [
  searchBoard,
  searchWiki,
  readFailures,
  listTasksTool,
  proposeTask,
  rerunJob,
  readRunLog,
  readPost,
  draftPost,
  readJobRuns,
  readSpendTool,
  readFigures,
  consultColleague,
  readWikiPageTool,
  writeWikiPage,
  sendNotice,
];

export async function readTools(r: Reader): Promise<Tool[]> {
  return [...BUILT_IN, ...(await skillTools(r))];
}
