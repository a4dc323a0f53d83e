// What someone who moves from Jarvis Board brings along, and would expect to take effect.
import { existsSync } from "node:fs";

/** One sentence for each, with what to do. None is a fault: another program may own the name. */
export function leftovers(variables: Record<string, string | undefined>, dataDir: string): string[] {
  const { DB_PATH, NEXT_PUBLIC_APP_URL, PUBLIC_URL, CLAUDE_RELAY_URL } = variables;
  return [
    existsSync(".env.local") && ".env.local is not read. Move its variables to .env.",
    DB_PATH &&
      `DB_PATH is not used: the data is in ${dataDir}. To bring over a Jarvis Board, stop the server, ` +
        `run "jarvis import" on ${DB_PATH}, and remove the variable.`,
    NEXT_PUBLIC_APP_URL && !PUBLIC_URL && "NEXT_PUBLIC_APP_URL is not used. Rename it to PUBLIC_URL.",
    CLAUDE_RELAY_URL && "CLAUDE_RELAY_URL is not used. Add the Claude CLI as a provider in Settings.",
  ].filter((advice): advice is string => Boolean(advice));
}
