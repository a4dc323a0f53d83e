export { type Db, openDatabase, type Tx } from "./database.ts";
export * from "./generated/enums.ts";
export type {
  Comment,
  Debate,
  DevTask,
  Job,
  ModelCall,
  Post,
  Prisma,
  Provider,
  ProviderHealth,
  Resolution,
  Seat,
} from "./generated/client.ts";
export { holdLock } from "./lock.ts";
export { MigrationError } from "./migrate.ts";
