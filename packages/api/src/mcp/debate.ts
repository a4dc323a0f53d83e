// A debate as a model reads it: names in place of ids, and a state that says whether to wait.
import type { Outputs } from "../root.ts";

export type Post = Outputs["board"]["get"];
export type Debate = Post["debates"][number];
export type Names = Map<string, string>;

const STATES = {
  held: "This key has started all its debates for today. The debate waits for the owner to start it.",
  paused: "The owner has paused the debate.",
  stalled: "The model's calls failed. The debate waits for the owner.",
  debating: "The agents are still speaking. Call read_post with wait_seconds.",
  drafted:
    "The resolution is a draft until the debate closes. It changes only if somebody adds to the debate.",
  closed: "The resolution is final. None of its tasks is built until the owner approves it.",
};

export function stateOf({ stage, pausedAt, stalled }: Debate): keyof typeof STATES {
  if (stage === "closed") return stage;
  if (stage === "waiting") return "held";
  if (pausedAt) return "paused";
  if (stalled) return "stalled";
  return stage === "drafted" ? stage : "debating";
}

export function describeDebate(debate: Debate, names: Names): object {
  const state = stateOf(debate);
  const isChecklist = debate.mode === "checklist";
  return {
    round: debate.round,
    state,
    meaning: isChecklist
      ? "No model is connected, so this is a checklist review: it counts unanswered questions, and judges nothing."
      : STATES[state],
    closesAt: state === "closed" ? null : debate.closesAt,
    positions: isChecklist ? null : debate.seats.map((seat) => describeSeat(debate, seat, names)),
    resolution: describeResolution(debate, names),
  };
}

export function describeResolution(debate: Debate, names: Names): object | null {
  const { resolution, seats } = debate;
  if (!resolution) return null;
  const { number, verdict, summary, consensus, reasons, openPoints, expectedOutcome } = resolution;
  return {
    ...{ number, verdict, choice: optionText(debate, resolution.choice), summary: consensus ?? summary },
    ...{ reasons, openPoints, expectedOutcome, finalAt: resolution.finalAt },
    dissent: seats
      .filter(({ agentId }) => resolution.dissent.includes(agentId))
      .map((seat) => describeSeat(debate, seat, names)),
    tasks: resolution.tasks.map(({ title }) => title),
    outcome: resolution.outcome,
    outcomeNote: resolution.outcomeNote,
  };
}

function describeSeat(debate: Debate, seat: Debate["seats"][number], names: Names): object {
  const { agentId, stance, position, confidence } = seat;
  const choice = optionText(debate, seat.choice);
  return { agent: names.get(agentId) ?? agentId, stance, choice, position, confidence };
}

function optionText({ options }: Debate, choice: string | null): string | null {
  return options.find(({ id }) => id === choice)?.text ?? choice;
}
