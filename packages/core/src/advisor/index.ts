export {
  decideRecommendation,
  decideRecommendationInput,
  listRecommendations,
  listRecommendationsInput,
  recommendationPage,
} from "./advice/recommendations.ts";
export { advise, adviseInput } from "./advice/run.ts";
export { business } from "./business.ts";
export { saveBusiness } from "./configure.ts";
export { figures as businessFigures } from "./figures.ts";
export { fileRef, receiveFile } from "./files/store.ts";
export { importFile, importFileInput } from "./import-file.ts";
export { preview as filePreview, previewFile, previewInput as previewFileInput } from "./preview.ts";
export { readFigures } from "./recount.ts";
export { loadSampleBusiness, readSampleFile, removeSampleBusiness, sampleFileInput } from "./sample.ts";
export { undoUpload, uploadRef } from "./undo.ts";
export { advisorView, readAdvisor } from "./view.ts";
