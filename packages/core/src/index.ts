export { changePassword, changePasswordInput } from "./access/change-password.ts";
export {
  actorForGuestToken,
  actorForKey,
  createdKey,
  createKey,
  createKeyInput,
  currentActor,
  keyList,
  keyRef,
  listKeys,
  revokeKey,
} from "./access/keys.ts";
export { actorForLogin, LOGIN_LIFETIME_MS, signIn, signOut } from "./access/logins.ts";
export { resetPassword, resetPasswordInput } from "./access/reset-password.ts";
export { isSetUpToken, setUp, setUpInput, setUpToken } from "./access/set-up.ts";
export * from "./advisor/index.ts";
export {
  editPersona,
  editPersonaInput,
  restorePersona,
  restorePersonaInput,
  setAgentModel,
  setModelInput,
} from "./agents/edit.ts";
export { agentInput, fire, fireInput, hire, hireInput, rehire } from "./agents/employment.ts";
export { agentProfile, personaParts, readPersonaParts, readProfile } from "./agents/profile.ts";
export { decidePersona, decidePersonaInput, sendPersonas, sendPersonasInput } from "./agents/proposals.ts";
export { agentView, listAgents } from "./agents/roster.ts";
export {
  autoPosterView,
  configureAutoPoster,
  configureAutoPosterInput,
  readAutoPoster,
} from "./auto-post/auto-poster.ts";
export {
  addStarterTopics,
  removeTopic,
  saveTopic,
  saveTopicInput,
  starterTopicsInput,
} from "./auto-post/topics.ts";
export { comment, commentInput } from "./board/comment.ts";
export { postConsensus, postConsensusInput } from "./board/consensus/adopt.ts";
export {
  askForConsensus,
  consensusRequest,
  consensusRequests,
  consensusRequestsInput,
} from "./board/consensus/request.ts";
export { createPost, createPostInput } from "./board/create-post.ts";
export {
  askIn,
  askInInput,
  concludeDebate,
  extendDebate,
  pauseDebate,
  restartDebate,
  restartInput,
  resumeDebate,
} from "./board/debate/controls.ts";
export { concludeOverdue } from "./board/debate/deadline.ts";
export { findOptions } from "./board/debate/motion.ts";
export { optionList } from "./board/debate/shapes.ts";
export { commentRef, deleteComment, editComment, editCommentInput } from "./board/edit-comment.ts";
export { deletePost, editPost, editPostInput } from "./board/edit-post.ts";
export { exported, exportPost } from "./board/export.ts";
export { feedInput, feedPage, readFeed } from "./board/feed.ts";
export { getPost, type PostView, postView } from "./board/get-post.ts";
export { insights, readInsights } from "./board/insights.ts";
export { type ListedPost, listPosts, listPostsInput, postList } from "./board/list-posts.ts";
export { postInput, targetInput } from "./board/load-post.ts";
export { castPeerVotes, peerVotesInput, peerVotesResult } from "./board/peer-votes.ts";
export { askPanel } from "./board/polls/ask-panel.ts";
export {
  answerPoll,
  answerPollInput,
  closePoll,
  closePollInput,
  createPoll,
  createPollInput,
  deletePoll,
  pollRef,
} from "./board/polls/polls.ts";
export { type PostTypes, rulesFor } from "./board/post-types.ts";
export { react, reactInput } from "./board/react.ts";
export { readRelated, related } from "./board/search/related.ts";
export { searchInput, searchPage, searchPosts } from "./board/search/search-posts.ts";
export { draftInput, suggestTags } from "./board/search/suggest-tags.ts";
export { shareInput, sharePost } from "./board/sharing.ts";
export { boardStats, readStats } from "./board/stats.ts";
export { summarise } from "./board/summary.ts";
export { vote, voteInput } from "./board/vote.ts";
export * from "./builds/index.ts";
export {
  type Env,
  exportToLibraries,
  httpUrl,
  inspectEnv,
  loadEnv,
  parseEnv,
  typedPath,
} from "./config/env.ts";
export { randomToken, sameSecret } from "./config/secrets.ts";
export type { Actor, Context } from "./context.ts";
export * from "./crons/index.ts";
export { backUp } from "./data/back-up.ts";
export { listBackups } from "./data/backup-files.ts";
export { type Check, formatBytes, note, ok, problem, type Verdict } from "./data/check.ts";
export { dataChecks } from "./data/diagnose.ts";
export { writeWhole, writeWholeSync } from "./data/draft-file.ts";
export { exportData } from "./data/export.ts";
export { controlFile, databaseFile, FolderInUse, isFolderInUse } from "./data/folder.ts";
export { requireData } from "./data/format.ts";
export { restore, type RestoreReport } from "./data/restore.ts";
export { answerCheckBack, answerInput, postponeCheckBack, postponeInput } from "./decisions/check-back.ts";
export { decisionLog, decisionLogInput, readDecisionLog } from "./decisions/log.ts";
export { followEvents, type LiveFrame } from "./events/follow.ts";
export { eventPage, listEvents, listEventsInput } from "./events/list.ts";
export {
  type EventArea,
  type EventPayloads,
  postSubject,
  type StoredEvent,
  type Typing,
} from "./events/types.ts";
export * from "./governance/index.ts";
export {
  followGuestView,
  guestSearchInput,
  readGuestDiscussion,
  readGuestView,
  searchGuestView,
} from "./guests/read.ts";
export { type GuestDiscussion, guestDiscussion, guestView } from "./guests/shapes.ts";
export { importBoard, requireBoard } from "./import/import-board.ts";
export type { ImportReport } from "./import/run.ts";
export { needsYou, readNeedsYou } from "./inbox/needs-you.ts";
export { overview, readOverview } from "./inbox/overview.ts";
export * from "./memory/index.ts";
export * from "./notices/index.ts";
export { JOB_HANDLERS } from "./job-handlers.ts";
export * from "./interview/index.ts";
export type { TroubleReason } from "./jobs/trouble.ts";
export { dismissJobs, jobKeysInput, retryJobs } from "./jobs/troubled.ts";
export {
  idInput,
  LIMITS,
  lineInput,
  nestsWithin,
  requiredText,
  textInput,
  verbatimText,
  wordInput,
} from "./limits.ts";
export type { Purpose } from "./models/ledger.ts";
export { listModels, modelList, testProvider, testResult } from "./models/probe.ts";
export { providerDraft, providerId } from "./models/provider-draft.ts";
export { listProviders, providerView, removeProvider, saveProvider } from "./models/providers.ts";
export { readSpend, spendReport } from "./models/spend.ts";
export * from "./office/index.ts";
export { pageInput } from "./page.ts";
export * from "./projects/index.ts";
export * from "./skills/index.ts";
export * from "./tools/index.ts";
export * from "./wiki/index.ts";
export { isDiskFull } from "./files/room.ts";
export { Refusal, type RefusalCode, type RefusalKind, StartupError } from "./refusal.ts";
export * from "./reports/index.ts";
export { openRuntime, type Runtime, type RuntimeOptions, withDataFolder } from "./runtime.ts";
export { loadSample, removeSample } from "./sample/sample.ts";
export { agentRecord, readAgentRecord } from "./scoring/agent-record.ts";
export {
  generationView,
  listGenerations,
  readSnapshot,
  snapshot,
  snapshotInput,
  startGeneration,
  startGenerationInput,
} from "./scoring/generations.ts";
export { leaderboard, leaderboardInput, readLeaderboard } from "./scoring/leaderboard.ts";
export { rebuildScores } from "./scoring/points.ts";
export { readRecentPoints, recentPoints, recentPointsInput } from "./scoring/recent-points.ts";
export {
  decideTier,
  decideTierInput,
  setTier,
  setTierInput,
  tierChangeView,
  tierHistory,
  tierHistoryInput,
} from "./scoring/tiers.ts";
export { queryInput } from "./search/query.ts";
export { readSettings, updateSettings, updateSettingsInput } from "./settings/settings.ts";
export { attemptLogInput, readAttemptLog, recordImpact, recordImpactInput } from "./tasks/after.ts";
export { describeTask, describeTaskInput } from "./tasks/describe.ts";
export { createdTask, createTask, createTaskInput } from "./tasks/create.ts";
export {
  approval,
  approveTasks,
  approveTasksInput,
  deleteTask,
  editTask,
  editTaskInput,
  planTask,
  rejectTasks,
  rejectTasksInput,
  reopenTask,
} from "./tasks/decide.ts";
export {
  getTask,
  listTasks,
  listTasksInput,
  mostUrgentTasks,
  mostUrgentTasksInput,
  taskPage,
  taskStatus,
  type TaskWithLog,
  taskWithLog,
} from "./tasks/list.ts";
export { clip } from "./text/clip.ts";
export { sha256 } from "./text/digest.ts";
export { taskRef } from "./tasks/load.ts";
export { moveTask, moveTaskInput } from "./tasks/move.ts";
export { estimateTask, estimateTaskInput, logTask, logTaskInput } from "./tasks/progress.ts";
export { searchTasks, searchTasksInput, taskHit } from "./tasks/search.ts";
