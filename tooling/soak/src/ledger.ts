// What the soak's clients were told, kept outside the server.

/** Where the text of each kind of write ends up. */
export const PLACES = {
  post: "Post.title",
  comment: "Comment.content",
  task: "DevTask.title",
  run: "CronRun.id",
} as const;

export interface Sent {
  kind: keyof typeof PLACES;
  /** No other write has it. */
  mark: string;
  acknowledged: boolean;
}

export class Ledger {
  readonly sent: Sent[] = [];
  /** What went wrong in plain view, such as an answer of 500. */
  readonly surprises: string[] = [];

  /** Before it is sent. */
  enter(kind: Sent["kind"], mark: string = `Soak ${kind} ${this.sent.length}`): Sent {
    const sent = { kind, mark, acknowledged: false };
    this.sent.push(sent);
    return sent;
  }

  /** Records the write, and whether it is answered. */
  async send<T>(kind: Sent["kind"], write: (mark: string) => Promise<T>): Promise<T> {
    const sent = this.enter(kind);
    const answer = await write(sent.mark);
    sent.acknowledged = true;
    return answer;
  }
}
