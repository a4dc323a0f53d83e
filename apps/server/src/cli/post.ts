import { createReadStream, existsSync } from "node:fs";
import { rulesFor, typedPath } from "@jarvis/core";
import { Command, type ParseOptionsResult } from "commander";
import { connect, type RemoteOptions, withRemoteOptions } from "./connect.ts";
import { Failure } from "./failure.ts";
import { withProgress } from "./progress.ts";
import { readText } from "./read-text.ts";
import { report } from "./terminal.ts";

interface Options extends RemoteOptions {
  file?: string;
  type?: string;
  priority?: string;
  tags?: string[];
}

const EXAMPLES = `
Examples:
  jarvis post "Raise the price to 16 dollars?" "It has been 12 for three years." --type strategy
  df -h | jarvis post "Disk report" --type note --tags ops,disk
  jarvis post "Pricing" --file pricing.md --url https://board.example.com`;

/** Markdown that starts with a list, a rule or a negative number is text, though it starts with a dash. */
class PostCommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    // The space hides the dash from the parser, and the server trims it.
    return super.parseOptions(args.map((arg) => (/^-+[\s\d]/.test(arg) ? ` ${arg}` : arg)));
  }
}

export function postCommand(): Command {
  const post = new PostCommand("post")
    .description("put a post on the board")
    .argument("<title>")
    .argument("[text]", "markdown (default: what is piped in)")
    .option("-f, --file <file>", "take the text from a file")
    .option(
      "-t, --type <type>",
      "discussion (default), strategy, tech, ops, risk, review or inquiry. Any other makes a note, which is not debated",
    )
    .option("-p, --priority <priority>", "urgent, high, medium (default) or low")
    .option("--tags <tags>", "separated by commas", (typed, earlier?: string[]) => [
      ...(earlier ?? []),
      ...typed.split(","),
    ]);

  return withRemoteOptions(post)
    .addHelpText("after", EXAMPLES)
    .action(async (title: string, text: string | undefined, options: Options, command: Command) => {
      const { file, type, priority, tags } = options;
      if (text !== undefined && file !== undefined) command.error("Give the text or --file, not both.");
      if (text && /^\S+\.(?:md|txt)$/i.test(text) && existsSync(typedPath(text)))
        command.error(`${text} is a file. To post what it holds, write --file ${text}`);
      const content = await readContent(text, file);
      if (file !== undefined && !content.trim())
        throw new Failure(`${file} is empty, so nothing was posted.`);
      const isNote = type !== undefined && !rulesFor(type.trim().toLowerCase());
      await connect(options, async ({ api, url, place }) => {
        const { id } = await api.board.create.mutate({ title, content, type, priority, tags });
        const link = url && `${url}/posts/${id}`;
        report(command, { id, url: link }, [
          link ? `Posted: ${link}` : `Saved as ${id} in ${place}.`,
          isNote && `It is a note, since the type "${type}" is not one that is debated.`,
          !link && !isNote && 'The server is not running. Any debate begins with the next "jarvis start".',
        ]);
      });
    });
}

async function readContent(text: string | undefined, file: string | undefined): Promise<string> {
  if (file !== undefined && file !== "-") return readText(createReadStream(typedPath(file)), file);
  if (text !== undefined && text !== "-") return text;
  const read = (): Promise<string> => readText(process.stdin, "the standard input");
  if (!process.stdin.isTTY) return withProgress("Reading the text from the standard input", read);
  return (text ?? file) === "-" ? read() : "";
}
