import type { Table } from "../table.ts";
import { agentScores } from "./agent-scores.ts";
import { boardSettings } from "./board-settings.ts";
import { comments } from "./comments.ts";
import { devTasks } from "./dev-tasks.ts";
import { gameChat } from "./game-chat.ts";
import { generationMembers } from "./generation-members.ts";
import { generations } from "./generations.ts";
import { interviewSessions } from "./interview-sessions.ts";
import { interviewFeedback, interviewMessages } from "./interview-turns.ts";
import { peerVotes } from "./peer-votes.ts";
import { personas } from "./personas.ts";
import { pollVotes } from "./poll-votes.ts";
import { polls } from "./polls.ts";
import { posts } from "./posts.ts";
import { reactions } from "./reactions.ts";
import { tierHistory } from "./tier-history.ts";

/** Each comes after those that it refers to, and an agent's old prompts come before its present one. */
export const TABLES: Table[] = [
  tierHistory,
  generations,
  generationMembers,
  personas,
  posts,
  comments,
  reactions,
  polls,
  pollVotes,
  peerVotes,
  agentScores,
  devTasks,
  boardSettings,
  gameChat,
  interviewSessions,
  interviewMessages,
  interviewFeedback,
];
