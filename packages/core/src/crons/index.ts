export {
  cancelRun,
  dismissFailures,
  editCron,
  pauseCron,
  pauseCronInput,
  runNow,
  startedRun,
} from "./control.ts";
export { cronDefinition, readDefinition } from "./definition.ts";
export { diagnose, diagnoseInput, diagnosisView, readDiagnosis } from "./diagnosis/diagnose.ts";
export { escalate, escalateInput } from "./diagnosis/escalate.ts";
export { getRun, listRuns, listRunsInput, runPage, runWithOutput } from "./history.ts";
export * from "./host/index.ts";
export { cronList, cronView, type CronView, getCron, listCrons } from "./list.ts";
export { cronRef, runRef } from "./load.ts";
export { metricsInput, metricsView, readMetrics, reportMetrics } from "./machine-metrics.ts";
export { describeRun } from "./runs.ts";
export { createCron, createCronInput, deleteCron, editCronInput } from "./save.ts";
export { previewSchedule, previewScheduleInput, schedulePreview } from "./schedule/schedule.ts";
export { readTimeline, timeline } from "./timeline.ts";
export * from "./watch/index.ts";
