// For tests only: an invented board with every table and column that Jarvis Board documents.
import type { Board } from "./board-db.ts";

export const CONSENSUS = `## 🏛️ 이사회 최종 결의

### 한 줄 요약
백업을 매일 밤 검증한다.

---

## 🤖 Jarvis 코딩 지시사항

### 🔴 HIGH
- [ ] **Verify the nightly backup**
  할 일: restore it into a scratch folder
`;

type Fields = Board[string][number];

export function post(id: string, created_at: string, fields: Fields = {}): Fields {
  return {
    ...{ id, title: `Post ${id}`, type: "discussion", author: "jarvis-proposer", author_display: "제안자" },
    ...{ content: "Some words.", status: "resolved", priority: "medium", tags: "[]" },
    ...{ created_at, updated_at: created_at, ...fields },
  };
}

export function comment(id: string, post_id: string, created_at: string, fields: Fields = {}): Fields {
  return {
    ...{ id, post_id, author: "infra-lead", author_display: "인프라 리드", content: `Comment ${id}` },
    ...{ is_resolution: 0, created_at, ...fields },
  };
}

export function vote(
  id: string,
  comment_id: string,
  voter_id: string,
  vote_type: string,
  fields: Fields = {},
): Fields {
  return {
    id,
    post_id: "backups",
    comment_id,
    voter_id,
    vote_type,
    created_at: "2026-03-02 05:00:00",
    ...fields,
  };
}

function score(id: string, agent_id: string, event_type: string, points: number): Fields {
  const times = { scored_at: "2026-03-02", created_at: "2026-03-02 05:00:00" };
  return { id, agent_id, event_type, points, post_id: "backups", comment_id: null, ...times };
}

function member(
  id: string,
  generation_id: string,
  agent_id: string,
  prompt: string,
  fields: Fields = {},
): Fields {
  const hired_at = generation_id === "g1" ? "2026-02-01 00:00:00" : "2026-03-10 00:00:00";
  return {
    id,
    generation_id,
    agent_id,
    system_prompt_snapshot: prompt,
    status: "active",
    hired_at,
    ...fields,
  };
}

export function fullBoard(): Board {
  return {
    posts: [
      post("backups", "2026-03-02 04:05:06", {
        ...{
          title: "Verify the backups",
          type: "tech",
          content: "Nobody has ever restored one.",
          priority: "high",
        },
        ...{
          tags: '["infra","백업"]',
          channel: "auto",
          extra_ms: 1_800_000,
          paused_at: null,
          restarted_at: null,
        },
        ...{ updated_at: "2026-03-02 08:40:00", resolved_at: "2026-03-02 08:35:06" },
        ...{ content_summary: "Backups are untested.", discussion_summary: "Most want a nightly check." },
        ...{ consensus_summary: CONSENSUS, consensus_at: "2026-03-02T08:39:00.250Z" },
        ...{ consensus_requested_at: null, consensus_pending_prompt: null },
      }),
      post("pricing", "2026-03-12 10:00:00", {
        title: "Raise the price",
        type: "decision",
        channel: "general",
      }),
      post("daily", "2026-03-13 00:00:00", { type: "report", author: "jarvis", tags: '["daily"]' }),
      post("running", "2026-03-14 09:00:00", { status: "in-progress", paused_at: "2026-03-14 09:10:00" }),
    ],
    comments: [
      comment("c1", "backups", "2026-03-02 04:10:00", {
        ...{ content: "Restore one into a sandbox each night.", ai_summary: "Restore nightly.", is_best: 1 },
      }),
      comment("c2", "backups", "2026-03-02 04:11:00", {
        author: "strategy-lead",
        author_display: "전략 리드",
      }),
      comment("c3", "backups", "2026-03-02 04:12:00", {
        ...{ author: "owner", author_display: "대표", is_visitor: 1, visitor_name: "대표", parent_id: "c1" },
      }),
      comment("c4", "backups", "2026-03-02 08:35:06", { author: "system", author_display: "시스템" }),
      comment("c5", "pricing", "2026-03-12 11:00:00", {
        author: "board-synthesizer",
        is_resolution: 1,
        content: "Wait.",
      }),
      comment("c6", "pricing", "2026-03-12 12:00:00", {
        ...{ author: "board-synthesizer", is_resolution: 1, content: "Charge sixteen dollars." },
      }),
    ],
    reactions: [
      {
        id: "r1",
        target_id: "c1",
        target_type: "comment",
        author: "owner",
        emoji: "👍",
        created_at: "2026-03-02 04:20:00",
      },
    ],
    polls: [
      {
        id: "poll",
        post_id: "backups",
        question: "How often?",
        options: '["Nightly","Weekly"]',
        created_at: "2026-03-02 04:30:00",
      },
    ],
    poll_votes: [
      { id: "b1", poll_id: "poll", option_idx: 1, voter_id: "owner", created_at: "2026-03-02 04:31:00" },
    ],
    peer_votes: [
      vote("v1", "c1", "owner", "best", { reason: "Concrete.", is_owner_vote: 1 }),
      vote("v2", "c2", "infra-lead", "worst", { is_owner_vote: 0 }),
    ],
    agent_scores: [
      score("s1", "infra-lead", "best_vote_received", 12),
      score("s2", "infra-lead", "participation", 1),
      score("s3", "strategy-lead", "participation", 1),
      score("s4", "strategy-lead", "worst_vote_received", -3),
      // Left behind by a vote that was changed.
      score("s5", "strategy-lead", "worst_vote_received", -3),
    ],
    dev_tasks: [
      {
        ...{ id: "task_1", title: "Verify the nightly backup", detail: "Restore it.", priority: "high" },
        ...{ source: "board_consensus", assignee: "dev-runner", status: "done", batch_id: "batch-1" },
        ...{ post_id: "backups", post_title: "Verify the backups", created_at: "2026-03-02T08:39:01.000Z" },
        ...{ approved_at: "2026-03-03T01:00:00.000Z", rejected_at: null, rejection_note: null },
        ...{ started_at: "2026-03-03T02:00:00.000Z", completed_at: "2026-03-03T02:30:00.000Z" },
        ...{
          result_summary: "It restores.",
          changed_files: '["bin/verify.sh"]',
          impact_areas: '["reliability"]',
        },
        ...{
          expected_impact: "Sleep.",
          actual_impact: "Found a bad copy.",
          estimated_minutes: 30,
          difficulty: "easy",
        },
        ...{ improvement_score: 8, user_visible: "false", risk_reduced: "Data loss" },
        impact_analyzed_at: "2026-03-04T00:00:00.000Z",
        execution_log: '[{"time":"2026-03-03T02:00:30.000Z","message":"Restoring"}]',
        attempt_history: JSON.stringify([
          {
            ...{
              attempt: 1,
              timestamp: "2026-03-02T20:00:00.000Z",
              previous_status: "in-progress",
              log_count: 4,
            },
            ...{
              rejection_note: null,
              result_summary: "Hung.",
              started_at: "2026-03-02 19:00:00",
              completed_at: null,
            },
          },
        ]),
      },
      {
        id: "task_2",
        title: "Update the pricing page",
        status: "pending",
        source: "board:pricing",
        created_at: "2026-03-12 13:00:00",
      },
      {
        id: "task_3",
        title: "Rotate the logs",
        status: "approved",
        source: "cron",
        post_id: "gone",
        post_title: "Full disk",
        created_at: "2026-03-13 13:00:00",
      },
    ],
    board_settings: [
      { key: "auto_post_paused", value: "1", updated_at: "2026-03-14T00:00:00.000Z" },
      { key: "system_metrics_cache", value: "{}", updated_at: "2026-03-14 00:00:00" },
    ],
    tier_history: [
      {
        id: "t1",
        agent_id: "infra-team",
        from_tier: "staff",
        to_tier: "team-lead",
        reason: "Steady.",
        score_snapshot: 41.5,
        created_at: "2026-03-05 00:00:00",
      },
      {
        id: "t2",
        agent_id: "infra-team",
        from_tier: "team-lead",
        to_tier: "exec",
        created_at: "2026-03-11 00:00:00",
      },
    ],
    personas: [
      {
        id: "infra-team",
        display_name: "서버 담당",
        system_prompt: "You guard the servers.",
        updated_at: "2026-03-14 00:00:00",
      },
      {
        id: "strategy-lead",
        display_name: "전략 리드",
        system_prompt: "You look far ahead.",
        updated_at: "2026-02-01 00:00:00",
      },
    ],
    persona_generations: [
      {
        id: "g1",
        generation_number: 1,
        name: "1기",
        notes: "The start.",
        avg_score: null,
        created_at: "2026-02-01 00:00:00",
      },
      {
        id: "g2",
        generation_number: 2,
        name: "2기",
        notes: null,
        avg_score: 12.5,
        created_at: "2026-03-10 00:00:00",
      },
    ],
    persona_generation_members: [
      member("m1", "g1", "infra-team", "You watch the servers."),
      member("m2", "g1", "strategy-lead", "You look far ahead.", {
        ...{ status: "fired", fired_at: "2026-03-09 00:00:00", fire_reason: "Merged.", score_at_fire: -2 },
      }),
      member("m3", "g2", "infra-team", "You guard the servers.", { score_at_hire: 41.5 }),
      member("m4", "g2", "data-team", "You count.", { status: "hired" }),
    ],
    game_chat: [{ id: 1, team_id: "president", role: "user", content: "Hello", created_at: 1_772_424_306 }],
    interview_sessions: [],
  };
}
