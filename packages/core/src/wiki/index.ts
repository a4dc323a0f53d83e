export {
  askWiki,
  askWikiInput,
  listedQuestion,
  readWikiQuestion,
  recentWikiQuestions,
  wikiQuestion,
} from "./ask.ts";
export { markFolder, markFolderInput, savedPage, savePage, savePageInput, trashPage } from "./edit.ts";
export { readImage } from "./folder.ts";
export { readWikiPage, viewWikiPage, wikiPage, wikiPageInput, wikiPageView } from "./page.ts";
export { drawnPage, drawPage } from "./render.ts";
export { saveResolution } from "./save-resolution.ts";
export { searchWiki, searchWikiInput, wikiHits } from "./search.ts";
export { readWikiStatus, readWikiTree, wikiStatus, wikiTree } from "./tree.ts";
