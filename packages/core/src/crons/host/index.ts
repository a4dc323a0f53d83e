export { cronLogs, readLogs, readLogsInput } from "./sections.ts";
export { hostStatus, readHostStatus } from "./status.ts";
