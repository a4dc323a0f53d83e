// For tests only: a candidate, and a model that grades as the test says.
import type { Defer, ModelCall, ModelReply } from "@jarvis/test-kit";
import type { z } from "zod";
import { type CompanyOptions, TestCompany } from "../../testing/index.ts";
import { answerInterview, answerInterviewInput } from "../answer.ts";
import type { Mark } from "../grading/marks.ts";
import { markMyself } from "../grading/verbs.ts";
import { startInterview, startInterviewInput } from "../start.ts";
import { type InterviewView, readInterview } from "../view.ts";

export function quoted(call: ModelCall, label: string): string {
  return new RegExp(`<data name="${label}">\\n([^]*?)\\n</data>`).exec(call.user)?.[1] ?? "";
}

/** Marks the nth key point as covered by the answer's nth line, for as many lines as it has. */
export function lineByLine(call: ModelCall, fields: Record<string, unknown> = {}): ModelReply {
  if (!call.schema) return { text: "Tell me about this." };
  const lines = quoted(call, "the answer").split("\n");
  const points = Object.keys(call.schema.properties?.points?.properties ?? {}).map((name, i) => [
    name,
    { quote: lines[i] ?? "", mark: lines[i] ? "covered" : "missed" },
  ]);
  return { fields: { points: Object.fromEntries(points), contradictions: [], missingTerms: [], ...fields } };
}

export class Candidate {
  private constructor(readonly company: TestCompany) {}

  static async start(defer: Defer, options?: CompanyOptions): Promise<Candidate> {
    // Groq is paced until it has answered once, so a call that was cut short could hold back the next.
    const company = await TestCompany.start(defer, { providers: ["anthropic"], ...options });
    company.model.reply = (call) => lineByLine(call);
    return new Candidate(company);
  }

  get gradings(): ModelCall[] {
    return this.company.model.calls.filter(({ schema }) => schema);
  }

  begin(input: Partial<z.input<typeof startInterviewInput>> = {}): Promise<InterviewView> {
    const settings = startInterviewInput.parse({ company: "fintech", category: "kafka", ...input });
    return startInterview(this.company.owner, settings);
  }

  /** Once the work that is due has been done. */
  async read(id: string): Promise<InterviewView> {
    await this.company.idle();
    return readInterview(this.company.owner, { id });
  }

  send(id: string, text: string, more: object = {}): ReturnType<typeof answerInterview> {
    return answerInterview(this.company.owner, answerInterviewInput.parse({ id, text, ...more }));
  }

  async say(id: string, text: string): Promise<InterviewView> {
    await this.send(id, text);
    return this.read(id);
  }

  /** Answers the open question with its first few key points, or with all of them. */
  async cover(id: string, count?: number): Promise<InterviewView> {
    const open = await this.company.system.db.interviewTurn.findFirstOrThrow({
      where: { interviewId: id, answer: null },
    });
    return this.say(id, (open.keyPoints as string[]).slice(0, count).join("\n"));
  }

  /** Gives every key point of a turn the same mark. */
  async markAll(id: string, turn: number, mark: Mark): Promise<InterviewView> {
    const marks = (await this.read(id)).turns[turn - 1]?.keyPoints.map(() => mark) ?? [];
    await markMyself(this.company.owner, { id, turn, marks });
    return this.read(id);
  }
}
