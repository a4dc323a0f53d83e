export { alertRef, dismissAlert } from "./alerts.ts";
export { setBudget, setBudgetInput } from "./budget.ts";
export { conditionList, conditionView, listConditions, readCondition } from "./condition.ts";
export { pauseAgent, resumeAgent } from "./pause-agent.ts";
export { pauseAll, resumeAll } from "./pause-all.ts";
export { listMonitors, monitorView, setMonitor, setMonitorInput } from "./preferences.ts";
