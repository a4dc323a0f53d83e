import type { LIMITS as SERVER_LIMITS } from "@jarvis/api";

/** The web app imports only types from the server, so this is a copy that the type checker keeps equal. */
export const LIMITS = {
  title: 200,
  postContent: 100_000,
  name: 80,
  company: 2000,
  ownerCommentMin: 5,
  ownerComment: 1000,
  taskDetail: 10_000,
  note: 1000,
  passwordMin: 8,
  password: 200,
  panelMin: 2,
  panel: 9,
  tags: 10,
  query: 500,
  summaryFrom: 400,
  pollOptions: 10,
  brief: 10_000,
  autoPostsDaily: 24,
} satisfies Partial<typeof SERVER_LIMITS>;
