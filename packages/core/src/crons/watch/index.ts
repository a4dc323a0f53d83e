import type { JobHandler } from "../../jobs/define.ts";
import { alarmHandler } from "./expect.ts";
import { endHandler } from "./unfinished.ts";

export {
  findByPingName,
  findByPingToken,
  introduce,
  isPingKey,
  type PingTarget,
  refuseIfTaken,
} from "./address.ts";
export { PING_BODY_LIMIT } from "./body-limit.ts";
export {
  crontabPreview,
  importCrontab,
  importCrontabInput,
  importedCrontab,
  previewCrontab,
  previewCrontabInput,
} from "./crontab/import.ts";
export { pingKeyView, readPingKey, replacePingKey } from "./key.ts";
export { type Ping, recordPing } from "./ping.ts";
export { pingSetup, readPingSetup } from "./setup.ts";
export { setSite } from "../../config/site.ts";

export const WATCH_HANDLERS: JobHandler[] = [alarmHandler, endHandler];
