// Writing a text file that the owner may also be editing.
import { accessSync, chmodSync, constants, lstatSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeWholeSync } from "../data/draft-file.ts";
import { Refusal } from "../refusal.ts";
import { sha256 } from "../text/digest.ts";

export const CANNOT_WRITE = ["EACCES", "EPERM", "EROFS"];

/** `version` is the digest of the text that it replaces, or null for a new file. */
export function replaceFile(target: string, text: string, version: string | null): void {
  // Nothing is awaited from the check to the rename, so two saves cannot both pass it.
  writeWholeSync(target, (draft) => {
    writeFileSync(draft, text, { flush: true });
    const stats = lstatSync(target, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new Refusal("path_blocked");
    if (stats && version === null) throw new Refusal("page_exists");
    if ((stats ? sha256(readFileSync(target, "utf8")) : null) !== version) throw new Refusal("page_changed");
    if (stats) accessSync(target, constants.W_OK);
    chmodSync(draft, stats ? stats.mode : statSync(path.dirname(target)).mode & 0o664);
  });
}
