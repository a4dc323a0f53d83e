export {
  consolidateNow,
  deleteMemory,
  editMemory,
  editMemoryInput,
  entryRef,
  pinMemory,
  pinMemoryInput,
  tell,
  tellInput,
} from "./edit.ts";
export { legacyView, listLegacies } from "./legacy.ts";
export { privateMemoryView, readPrivateMemory } from "./recall.ts";
export { readRules, rulesView, saveRules, saveRulesInput } from "./rules.ts";
export { memoryInput, memoryView, readMemory } from "./view.ts";
