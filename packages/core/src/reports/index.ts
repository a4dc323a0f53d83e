export { madeReport, makeReport, makeReportInput, recountReport, reportDay } from "./make.ts";
export { narrateReport } from "./narrative.ts";
export { configureReports, configureReportsInput, readReportSchedule, reportSchedule } from "./schedule.ts";
export { reportKind } from "./shapes.ts";
export { getReport, listReports, listReportsInput, reportPage, reportView } from "./view.ts";
