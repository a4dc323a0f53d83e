export { join, raw, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
export { type Db, openDatabase, type Tx } from "./database.ts";
export * from "./generated/enums.ts";
export type {
  AccessKey,
  Agent,
  Ballot,
  Comment,
  Debate,
  DevTask,
  Forecast,
  ForecastTotal,
  Job,
  Poll,
  Reaction,
  ModelCall,
  Post,
  Prisma,
  Provider,
  ProviderHealth,
  Resolution,
  Seat,
  Summary,
  TierChange,
  Topic,
} from "./generated/client.ts";
export { ForeignError, type ForeignRow, type ForeignTable, readForeignDatabase } from "./foreign.ts";
export { holdLock } from "./lock.ts";
export { MigrationError } from "./migrate.ts";
