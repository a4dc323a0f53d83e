import { lastWords } from "../process/output.ts";
import { runInBox } from "../sandbox/sandbox.ts";
import type { CodingAgent } from "./config.ts";
import type { Adapter } from "./turn.ts";

const MAX_TEXT = 200_000;
/** `EX_TEMPFAIL` of sysexits.h. */
const TRY_LATER = 75;

/** Any program: the prompt on its standard input, and its last message on its standard output. */
export const runCommand: Adapter<Extract<CodingAgent, { kind: "command" }>> = async (ctx, agent, turn) => {
  const [file = "", ...args] = turn.role === "reviewer" ? agent.review : agent.implement;
  let text = "";
  const { exitCode } = await runInBox(ctx, turn.box, {
    ...{ file, args, env: turn.env, input: turn.prompt, signal: turn.signal },
    onOutput(stream, piece) {
      turn.onActivity();
      turn.output.write(stream, piece);
      if (stream === "stdout") text = (text + piece).slice(-MAX_TEXT);
    },
  });
  if (exitCode === 0) return { ending: "finished", text };
  turn.output.end();
  const detail = `Exit code ${exitCode ?? "none"}. ${lastWords(turn.output.pieces(), true)}`;
  return exitCode === TRY_LATER ? { ending: "quota", detail, until: null } : { ending: "failed", detail };
};
