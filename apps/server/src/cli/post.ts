import { createReadStream } from "node:fs";
import { typedPath } from "@jarvis/core";
import { Command, type ParseOptionsResult } from "commander";
import { connect, type RemoteOptions, withRemoteOptions } from "./connect.ts";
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

/** Markdown that starts with a list or a rule is text, though it starts with a dash. */
class PostCommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    // The space hides the dash from the parser, and the server trims it.
    return super.parseOptions(args.map((arg) => (/^-+\s/.test(arg) ? ` ${arg}` : arg)));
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
      const content = await readContent(text, file);
      await connect(options, async ({ api, url, place }) => {
        const { id } = await api.board.create.mutate({ title, content, type, priority, tags });
        const link = url && `${url}/posts/${id}`;
        report(command, { id, url: link }, [
          link ? `Posted: ${link}` : `Saved as ${id} in ${place}.`,
          !link && 'The server is not running. Any debate begins with the next "jarvis start".',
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
