// What is remembered of the host's task files from one reading to the next.
import { stored } from "../../settings/stored.ts";

export interface TaskNotes {
  /** The ids that tasks.json has had since the host last rebuilt effective-tasks.json. */
  own: string[];
  aliases: [alias: string, id: string][];
}

export const taskNotes = stored<TaskNotes>("hostTasks", () => ({ own: [], aliases: [] }));
