export { importBoard, type ImportInput } from "./import-board.ts";
export type { ImportProgress, ImportReport } from "./run.ts";
