export { checkSkill } from "./check.ts";
export { editorSetUp, readEditorSetUp } from "./editor.ts";
export { skillRef } from "./load.ts";
export { addSkill, addSkillInput, editSkill, editSkillInput, removeSkill } from "./save.ts";
export { listSkills, skillView } from "./view.ts";
