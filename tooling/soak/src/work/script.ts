import { setTimeout } from "node:timers/promises";
import type { Sent } from "../ledger.ts";
import type { Scene, Work } from "./work.ts";

interface Request {
  sent: Sent;
  path: string;
  body: object;
  /** Of the first answer. */
  id?: string;
}

/**
 * A script that writes through REST. With an Idempotency-Key it sends a request until it is answered, and at times
 * once more. Without one it sends it once, whatever comes of it.
 */
export class Script implements Work {
  isSending = false;
  private again: Request | undefined;
  private postId: string | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly usesKeys: boolean,
  ) {}

  async step(): Promise<void> {
    const { dice } = this.scene;
    const request = this.again ?? this.compose();
    if (this.usesKeys) this.again = request;
    await this.send(request);
    if (!dice.oneIn(4)) this.again = undefined;
    await setTimeout(dice.below(150));
  }

  async finish(): Promise<void> {
    if (this.again) await this.send(this.again);
    this.again = undefined;
  }

  private compose(): Request {
    const { ledger, dice } = this.scene;
    const kind = !this.postId || dice.oneIn(4) ? "post" : dice.oneIn(3) ? "task" : "comment";
    const sent = ledger.enter(kind);
    const [title, author] = [sent.mark, "jarvis"];
    if (kind === "task") return { sent, path: "dev-tasks", body: { title } };
    if (kind === "comment")
      return { sent, path: `posts/${this.postId ?? ""}/comments`, body: { content: title, author } };
    return { sent, path: "posts", body: { title, author, content: "A note.", type: "note", tags: ["soak"] } };
  }

  private async send(request: Request): Promise<void> {
    const { company, ledger } = this.scene;
    const { sent, path, body } = request;
    this.isSending = true;
    try {
      const response = await company.post(path, body, this.usesKeys ? { "idempotency-key": sent.mark } : {});
      const answer = (await response.json()) as { id?: string };
      request.id ??= answer.id;
      if (response.status !== 201 || answer.id !== request.id)
        return void ledger.surprises.push(`${sent.mark}: ${response.status} ${JSON.stringify(answer)}`);
      sent.acknowledged = true;
      if (sent.kind === "post") this.postId = answer.id;
    } finally {
      this.isSending = false;
    }
  }
}
