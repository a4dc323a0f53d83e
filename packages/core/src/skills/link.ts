import type { Transport } from "@modelcontextprotocol/client";
import type { SkillFault } from "./fault.ts";

/** The way to one server. It calls `lose` when it finds that the server is gone, or is not to be listened to. */
export interface Link {
  transport: Transport;
  /** Resolves when nothing of it is left. */
  close(): Promise<void>;
}

export type Lose = (fault: SkillFault) => void;
