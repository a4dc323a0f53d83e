export { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
export { type ArchivedFile, dropArchive, readArchive, writeArchive } from "./archive.ts";
export { checkIntegrity, copyVerified, copyVerifiedSync } from "./copy.ts";
export {
  closeDatabase,
  type Db,
  direct,
  openDatabase,
  readDatabase,
  transaction,
  type Tx,
} from "./database.ts";
export type { Direct, NewRow, RowOf, Table } from "./direct.ts";
export { dumpTables, type Row } from "./dump.ts";
export { examine, type FileFormat } from "./examine.ts";
export * from "./generated/enums.ts";
export type {
  AccessKey,
  Agent,
  Alert,
  Ballot,
  Build,
  BuildNote,
  BuildStep,
  Channel,
  ChatMessage,
  Comment,
  Cron,
  CronRun,
  Debate,
  DevTask,
  Diagnosis,
  Forecast,
  ForecastTotal,
  Interview,
  InterviewTurn,
  Job,
  Notice,
  Poll,
  Reaction,
  MemoryChange,
  ModelCall,
  Post,
  Prisma,
  ToolCall,
  ToolPermission,
  Project,
  Provider,
  ProviderHealth,
  Report,
  Resolution,
  Seat,
  Skill,
  Summary,
  TierChange,
  Topic,
  Upload,
  WikiFile,
} from "./generated/client.ts";
export { ForeignError, type ForeignRow, type ForeignTable, readForeignDatabase } from "./foreign.ts";
export { holdLock } from "./lock.ts";
export { foldLogFiles, LOG_SUFFIXES, removeLogFiles } from "./log-files.ts";
export { migrate, MigrationError } from "./migrate.ts";
export { salvageRows } from "./read-only.ts";
