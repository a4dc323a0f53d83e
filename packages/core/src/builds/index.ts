export { changes } from "../git/changes.ts";
export { askCommentary, askCommentaryInput, commentaryView, readCommentary } from "./commentary.ts";
export {
  cancelBuild,
  dismissBuild,
  pauseBuild,
  resumeBuild,
  retryBuild,
  retryBuildInput,
  revertBuild,
} from "./control.ts";
export { readDiff } from "./diff.ts";
export { explainInput, explainLine, explanation } from "./explain.ts";
export { branchGraph, graphInput, readGraph } from "./graph.ts";
export { buildRef } from "./load.ts";
export { readBuildBudget } from "./meter.ts";
export {
  addNote,
  answerBuild,
  answerBuildInput,
  approveSpec,
  approveSpecInput,
  mergeBuild,
  mergeInput,
  noteInput,
  removeNote,
  removeNoteInput,
  sendBack,
  sendBackInput,
} from "./say.ts";
export { buildView, listBuilds, listBuildsInput, readStepOutput, stepOutput, stepRef } from "./view.ts";
export { testProject } from "./trial-job.ts";
