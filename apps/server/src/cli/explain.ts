import { existsSync } from "node:fs";
import type { Outputs } from "@jarvis/api";
import { databaseFile, loadEnv, requireData, typedPath } from "@jarvis/core";
import { Command, InvalidArgumentError } from "commander";
import { connect, type RemoteOptions, withRemoteOptions } from "./connect.ts";
import { report, table } from "./terminal.ts";

interface Place {
  file: string;
  line: number;
}

export function explainCommand(): Command {
  const explain = new Command("explain")
    .description("lead from a line of code to its task, approval and debate")
    .argument("<file:line>", "a path from here, or from the top of a project", parsePlace);

  return withRemoteOptions(explain).action(
    ({ file, line }: Place, options: RemoteOptions, command: Command) => {
      if (!options.url && !options.key) requireData(databaseFile(loadEnv().DATA_DIR));
      const here = typedPath(file);
      return connect(options, async ({ api, url }) => {
        const found = await api.builds.explain.query({
          file: !options.url && existsSync(here) ? here : file,
          line,
        });
        report(command, found, [
          `${found.file}:${line}: ${found.text.trim()}`,
          "",
          ...table(rowsOf(found, url ?? "")),
        ]);
      });
    },
  );
}

/** Also with a column after it, as compilers and editors write it, or as `file#L12`. */
function parsePlace(typed: string): Place {
  const [, file, line] = /^(.+?)(?::|#L)([1-9]\d{0,8})(?::\d+)?:?$/.exec(typed) ?? [];
  if (!file)
    throw new InvalidArgumentError("It must be a file and a line's number, such as src/price.ts:12.");
  return { file, line: Number(line) };
}

function rowsOf(
  { commit, task, approval, review, merge, debate }: Outputs["builds"]["explain"],
  url: string,
): string[][] {
  if (!commit) return [["Commit", "None: this line is not committed."]];
  const day = (time: string): string => time.slice(0, 10);
  const rows = [
    ["Commit", `${commit.id.slice(0, 10)} ${commit.subject} (${commit.author}, ${day(commit.at)})`],
  ];
  if (!task) return [...rows, ["Task", "None: no build of this company wrote this line."]];
  const more = [
    [task.reverted ? "Revert of" : "Task", task.title],
    ["", `${url}/dev-tasks/${encodeURIComponent(task.id)}`],
    approval && ["Approved", `by ${approval.by} on ${day(approval.at)}`],
    review && ["Review", review],
    ["Merged", merge ? `by ${merge.by} on ${day(merge.at)}` : "without asking"],
    ["Debate", debate?.title ?? "None"],
    debate && ["", `${url}/posts/${encodeURIComponent(debate.postId)}`],
    debate?.summary && ["Resolved", debate.summary],
    debate?.dissenters[0] && ["Dissent", debate.dissenters.join(", ")],
  ];
  return [...rows, ...more.filter((row) => Array.isArray(row))];
}
