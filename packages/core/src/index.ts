export { changePassword, changePasswordInput } from "./access/change-password.ts";
export { actorForKey, actorForLogin, LOGIN_LIFETIME_MS, signIn, signOut } from "./access/logins.ts";
export { isSetUpToken, setUp, setUpInput, setUpToken } from "./access/set-up.ts";
export { agentView, listAgents } from "./agents/roster.ts";
export { comment, commentInput } from "./board/comment.ts";
export { createPost, createPostInput } from "./board/create-post.ts";
export {
  askIn,
  askInInput,
  concludeDebate,
  extendDebate,
  pauseDebate,
  postInput,
  restartDebate,
  restartInput,
  resumeDebate,
} from "./board/debate/controls.ts";
export { findOptions } from "./board/debate/motion.ts";
export { optionList } from "./board/debate/shapes.ts";
export { feedPage, readFeed } from "./board/feed.ts";
export { getPost, type PostView, postView } from "./board/get-post.ts";
export type { PostTypes } from "./board/post-types.ts";
export { type Env, exportToLibraries, loadEnv, parseEnv } from "./config/env.ts";
export type { Actor, Context } from "./context.ts";
export { followEvents, type LiveFrame } from "./events/follow.ts";
export { eventPage, listEvents, listEventsInput } from "./events/list.ts";
export type { EventArea, EventPayloads, StoredEvent, Typing } from "./events/types.ts";
export { needsYou, readNeedsYou } from "./inbox/needs-you.ts";
export { overview, readOverview } from "./inbox/overview.ts";
export { JOB_HANDLERS } from "./job-handlers.ts";
export type { TroubleReason } from "./jobs/trouble.ts";
export { dismissJobs, jobKeysInput, retryJobs } from "./jobs/troubled.ts";
export { idInput, LIMITS } from "./limits.ts";
export type { Purpose } from "./models/ledger.ts";
export { listModels, modelList, testProvider, testResult } from "./models/probe.ts";
export { providerDraft, providerId } from "./models/provider-draft.ts";
export { listProviders, providerView, removeProvider, saveProvider } from "./models/providers.ts";
export { readSpend, spendReport } from "./models/spend.ts";
export { pageInput } from "./page.ts";
export { Refusal, type RefusalCode, type RefusalKind, StartupError } from "./refusal.ts";
export { openRuntime, type Runtime, type RuntimeOptions } from "./runtime.ts";
export { loadSample, removeSample } from "./sample/sample.ts";
export { updateSettings, updateSettingsInput } from "./settings/settings.ts";
export {
  approveTasks,
  approveTasksInput,
  editTask,
  editTaskInput,
  rejectTasks,
  rejectTasksInput,
  reopenTask,
  taskRef,
} from "./tasks/decide.ts";
export {
  listTasks,
  listTasksInput,
  mostUrgentTasks,
  mostUrgentTasksInput,
  taskPage,
  taskStatus,
  type TaskView,
  taskView,
} from "./tasks/list.ts";
