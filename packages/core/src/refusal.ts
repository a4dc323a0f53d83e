const REFUSALS = {
  post_not_found: ["not_found", "There is no such post."],
  comment_not_found: ["not_found", "There is no such comment on this post."],
  task_not_found: ["not_found", "There is no such task."],
  duplicate_post: ["conflict", "A post with this title was made in the last 7 days."],
  unknown_author: ["invalid", "author: must be an agent's id or jarvis."],
  comment_length: ["invalid", "content: a comment is 5 to 1,000 characters."],
  not_debated: ["conflict", "This post is a note and is not debated."],
  debate_not_running: ["conflict", "This discussion is not running."],
  debate_paused: ["conflict", "This discussion is paused."],
  cannot_seat: ["invalid", "That agent cannot sit on a panel."],
  no_model: ["conflict", "No model is connected. Connect one in Settings."],
  task_changed: ["conflict", "The task has changed since you read it. Read it again."],
  task_already_decided: ["conflict", "The task has already been decided."],
  set_by_variable: ["conflict", "An environment variable sets this, so it cannot be changed here."],
  provider_needs_key: ["invalid", "Enter the provider's API key."],
  provider_needs_address: ["invalid", "Enter the server's address."],
  provider_needs_model: ["invalid", "Choose a model."],
  setup_link_invalid: [
    "forbidden",
    "This set-up link is no longer valid. Use the one that the server printed last.",
  ],
  wrong_password: ["forbidden", "The current password is wrong."],
  sample_exists: ["conflict", "The sample company is already loaded."],
} as const;

export type RefusalCode = keyof typeof REFUSALS;
export type RefusalKind = (typeof REFUSALS)[RefusalCode][0];

/** A request that the product turns down on purpose. Its message is safe to show. */
export class Refusal extends Error {
  readonly kind: RefusalKind;

  constructor(
    readonly code: RefusalCode,
    readonly facts: { existingId?: string } = {},
  ) {
    const [kind, message] = REFUSALS[code];
    super(message);
    this.kind = kind;
  }
}

/** A reason not to start, told to the person at the terminal in one line. */
export class StartupError extends Error {}
