export { buildChecks } from "./diagnose.ts";
export { inspection, inspectInput, inspectRepository } from "./inspect.ts";
export { listProjects, projectView } from "./list.ts";
export { projectRef } from "./load.ts";
export {
  addProject,
  addProjectInput,
  editProject,
  editProjectInput,
  postProjectInput,
  removeProject,
  setPostProject,
} from "./save.ts";
