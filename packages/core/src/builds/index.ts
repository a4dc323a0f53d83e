export {
  cancelBuild,
  dismissBuild,
  pauseBuild,
  resumeBuild,
  retryBuild,
  retryBuildInput,
  revertBuild,
} from "./control.ts";
export { buildRef } from "./load.ts";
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
