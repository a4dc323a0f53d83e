// The company's rules: the owner's standing instructions to every agent.
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { idInput, LIMITS, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { clipBytes } from "../text/clip.ts";
import { write } from "../write.ts";
import { fileView, openFile, saveFile, versionOf } from "./file.ts";
import { RULES_FILE } from "./folder.ts";

/** As agents get them. They go into a prompt whole, so of a file that has grown too long they get the start. */
export function rulesInForce(r: Reader): string {
  return clipBytes(r.scrubber.scrub(openFile(r.env, RULES_FILE).text), LIMITS.rulesBytes);
}

export const rulesView = fileView.extend({ text: z.string(), version: z.string().nullable() });

export function readRules(r: Reader): z.output<typeof rulesView> {
  const file = openFile(r.env, RULES_FILE);
  return { path: file.path, unreadable: file.unreadable, text: file.text.trim(), version: versionOf(file) };
}

export const saveRulesInput = z.object({
  text: textInput(LIMITS.memoryFileBytes),
  /** The `version` that was read. */
  version: idInput.nullable(),
});

export function saveRules(ctx: Context, { text, version }: z.output<typeof saveRulesInput>): Promise<void> {
  return write(ctx, (w) => {
    if (Buffer.byteLength(text) > LIMITS.rulesBytes) throw new Refusal("rules_too_long");
    const file = openFile(w.env, RULES_FILE);
    if (versionOf(file) !== version) throw new Refusal("memory_changed");
    saveFile(file, text && `${w.scrubber.scrub(text)}\n`);
    return Promise.resolve(w.emit("memory.rules_edited", "memory", {}));
  });
}
