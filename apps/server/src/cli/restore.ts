import { loadEnv, restore, type RestoreReport, typedPath } from "@jarvis/core";
import { Command } from "commander";
import { withProgress } from "./progress.ts";
import { report } from "./terminal.ts";

const PASSWORDS = {
  current: "The password stays as it is now.",
  backup: 'The password is the one from the time of the backup. "jarvis reset-password" sets another.',
};

export function restoreCommand(): Command {
  return new Command("restore")
    .description("put a backup in the database's place, and keep the database. Stop the server first")
    .argument("<file>", 'the backup ("jarvis backup --list" shows them)', typedPath)
    .option("--revoke-keys", "revoke every key and guest link in the backup")
    .action(async (file: string, { revokeKeys }: { revokeKeys?: true }, command: Command) => {
      const env = loadEnv();
      const result = await withProgress("Restoring", () => restore(env, { file, revokeKeys }));
      const { replaced, replacedMemory, password, revokedKeys, revivedKeys, providersWithoutKey } = result;
      report(command, { restored: file, ...result }, [
        `Restored ${file} into ${env.DATA_DIR}. Every login has ended.`,
        replaced && `The database that it replaced is kept as ${replaced}`,
        replacedMemory && `The memory files that it replaced are kept in ${replacedMemory}`,
        password && !env.VIEWER_PASSWORD && PASSWORDS[password],
        revokedKeys.length > 0 &&
          `Revoked, though they worked at the time of the backup: ${names(revokedKeys)}.`,
        revivedKeys.length > 0 &&
          `These keys and links work again: ${names(revivedKeys)}. If you revoked one after the backup, restore again with --revoke-keys.`,
        providersWithoutKey.length > 0 &&
          `Enter the API key again in Settings, or put back the old secrets.json, for: ${providersWithoutKey.join(", ")}.`,
      ]);
    });
}

function names(keys: RestoreReport["revivedKeys"]): string {
  return keys.map(({ name, scope }) => `${name} (${scope})`).join(", ");
}
