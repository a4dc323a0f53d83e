// What the `jarvis` command needs beyond the API's verbs.
export { resetPassword, resetPasswordInput } from "../access/reset-password.ts";
export { httpUrl, inspectEnv, typedPath } from "../config/env.ts";
export { randomToken, sameSecret } from "../config/secrets.ts";
export { withDataFolder } from "../runtime.ts";
export { backUp } from "./back-up.ts";
export { type Backup, listBackups } from "./backup-files.ts";
export { type Check, formatBytes, note, ok, problem, type Verdict } from "./check.ts";
export { dataChecks } from "./diagnose.ts";
export { writeWhole, writeWholeSync } from "./draft-file.ts";
export { exportData } from "./export.ts";
export { controlFile, databaseFile, FolderInUse, isFolderInUse } from "./folder.ts";
export { requireData } from "./format.ts";
export { restore, type RestoreReport } from "./restore.ts";
