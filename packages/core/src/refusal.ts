const REFUSALS = {
  post_not_found: ["not_found", "There is no such post."],
  comment_not_found: ["not_found", "There is no such comment on this post."],
  task_not_found: ["not_found", "There is no such task."],
  poll_not_found: ["not_found", "There is no such poll."],
  topic_not_found: ["not_found", "There is no such topic. It may have been posted."],
  agent_not_found: ["not_found", "There is no such agent."],
  version_not_found: ["not_found", "The persona has no such version."],
  decision_not_found: ["not_found", "There is no such final resolution."],
  key_not_found: ["not_found", "There is no such key."],
  too_many_keys: ["conflict", "At most 100 keys and guest links can be in use."],
  duplicate_post: ["conflict", "A post with this title was made in the last 7 days."],
  unknown_author: ["invalid", "author: must be an agent's id or jarvis."],
  comment_length: ["invalid", "content: a comment is 5 to 1,000 characters."],
  not_debated: ["conflict", "This post is a note and is not debated."],
  debate_not_running: ["conflict", "This discussion is not running."],
  debate_paused: ["conflict", "This discussion is paused."],
  cannot_seat: ["invalid", "That agent cannot sit on a panel."],
  panel_full: ["conflict", "A round seats at most 26 agents."],
  post_changed: ["conflict", "The post has been edited since you opened it. Read it again."],
  not_your_comment: ["forbidden", "You can edit only your own comments."],
  part_of_record: [
    "conflict",
    "Openings, rebuttals, reviews and resolutions are the record of a round, and stay.",
  ],
  cannot_vote_on: ["invalid", "Votes go to what another agent said in the latest round."],
  panelist_speaks: ["forbidden", "That agent was asked here, and a key cannot answer for it."],
  too_short_to_summarise: ["invalid", "Only a comment of 400 characters or more is summarised."],
  poll_closed: ["conflict", "This poll is closed."],
  no_such_option: ["invalid", "That is not one of the options."],
  too_many_polls: ["conflict", "A post has at most 20 polls."],
  no_panel: ["conflict", "This post has no panel to ask."],
  topic_used: ["conflict", "This topic is already in the pool, or has been posted."],
  pool_full: ["conflict", "The pool holds at most 200 topics."],
  which_option: ["invalid", "choice: say which option was tried."],
  no_check_back: ["conflict", "No check-back is waiting for this resolution."],
  name_taken: ["conflict", "This name is taken."],
  persona_changed: ["conflict", "The persona has changed since you opened it. Read it again."],
  too_many_agents: ["conflict", "The company employs at most 60 agents."],
  too_few_agents: ["conflict", "At least three agents must remain to sit on panels."],
  cannot_fire_synthesizer: ["conflict", "This agent writes the resolutions, and cannot be fired."],
  proposal_gone: ["conflict", "This proposal has been decided or withdrawn."],
  provider_not_connected: ["conflict", "That provider is not connected. Connect it in Settings."],
  no_model: ["conflict", "No model is connected. Connect one in Settings."],
  task_changed: ["conflict", "The task has changed since you read it. Read it again."],
  task_already_decided: ["conflict", "The task has already been decided."],
  task_cannot_move: ["conflict", "status: the task cannot move there from where it is."],
  task_started: ["conflict", "Work on this task has begun. Reopen it to change its text."],
  task_stays: ["conflict", "Only a task that awaits approval, was rejected or has failed can be deleted."],
  owner_decides: ["forbidden", "status: only the owner approves or rejects a task."],
  too_many_tasks: ["invalid", "A consensus has at most 100 tasks."],
  outcome_recorded: ["conflict", "The owner has recorded how this resolution turned out, so it stays."],
  no_comments: ["invalid", "The post has no comments to draw a consensus from."],
  posting_paused: ["conflict", "The owner has paused posting."],
  repeated_vote: ["invalid", "votes: a voter has one best and one worst, on different comments."],
  unknown_voter: ["invalid", "The voter must be an agent's id or jarvis."],
  not_the_owner: ["forbidden", "A key cannot vote as the owner."],
  too_many_proposals: ["conflict", "At most 120 personas can wait for the owner."],
  idempotency_key_reused: ["invalid", "Idempotency-Key: it has been used for a different request."],
  set_by_variable: ["conflict", "An environment variable sets this, so it cannot be changed here."],
  provider_needs_key: ["invalid", "Enter the provider's API key."],
  provider_needs_address: ["invalid", "Enter the server's address."],
  provider_needs_model: ["invalid", "Choose a model."],
  setup_link_invalid: [
    "forbidden",
    "This set-up link is no longer valid. Use the one that the server printed last.",
  ],
  wrong_password: ["forbidden", "The current password is wrong."],
  built_here: ["conflict", "A project builds this task here, so a key cannot change it."],
  being_built: ["conflict", "This task is being built. Cancel the build first."],
  never_built: ["conflict", "A sample, or a record of outside work, is never built here."],
  project_not_found: ["not_found", "There is no such project."],
  too_many_projects: ["conflict", "There can be at most 50 projects."],
  project_changed: ["conflict", "The project has been edited since you opened it. Read it again."],
  project_busy: [
    "conflict",
    "Tasks of this project are approved or being built. Finish or cancel them first.",
  ],
  no_git: ["conflict", "git is not installed, or not on the server's PATH."],
  not_a_repository: [
    "invalid",
    "path: must be the top folder of a git repository that the server's user owns.",
  ],
  project_in_data_folder: ["invalid", "path: a project cannot be inside the data folder, or hold it."],
  no_such_branch: ["invalid", "baseBranch: the repository has no such branch, or no commit on it."],
  code_stays_here: [
    "invalid",
    "agent: it would send the code to a hosted model. Allow that, or choose another.",
  ],
  build_not_found: ["not_found", "This task has no such build."],
  build_moved_on: ["conflict", "The build is no longer where it was when you looked. Read it again."],
  nothing_to_send_back: ["invalid", "Say what should change, or comment on a line first."],
  too_many_notes: ["conflict", "At most 100 notes can wait for the next turn."],
  not_revertible: [
    "conflict",
    "Only a task that was merged here, and is not reverted already, can be reverted.",
  ],
  cron_not_found: ["not_found", "There is no such job."],
  run_not_found: ["not_found", "There is no such run. It may have been pruned."],
  too_many_crons: ["conflict", "There can be at most 1,000 jobs."],
  too_many_edits: [
    "too_fast",
    "Jobs can be changed or run by hand 10 times a minute. Try again in a minute.",
  ],
  cron_changed: ["conflict", "The job has been edited since you opened it. Read it again."],
  kind_is_fixed: ["invalid", "spec.kind: a job keeps its kind. Make a new job instead."],
  secret_needs_value: ["invalid", "secrets: a new secret needs a value."],
  unknown_secret: ["invalid", "A {{NAME}} in the address or a header is not one of this job's secrets."],
  body_needs_method: ["invalid", "A GET or HEAD request cannot have a body."],
  unknown_dependency: ["invalid", "spec.dependsOn: there is no such job."],
  dependency_circle: ["invalid", "spec.dependsOn: these jobs would wait for each other in a circle."],
  cron_is_needed: ["conflict", "Another job depends on this one. Edit that job first."],
  runs_elsewhere: ["conflict", "This job runs elsewhere, so it cannot be started or cancelled here."],
  already_running: ["conflict", "An earlier run of this job is not over. Wait for it, or cancel it."],
  run_is_over: ["conflict", "This run has already ended."],
  not_watched: ["conflict", "This job is not watched by ping."],
  crontab_changed: ["conflict", "A chosen line is not a job that can be added. Preview the crontab again."],
  host_owns_it: [
    "conflict",
    "The Jarvis host defines this job. Here only its name, schedule and pause can change.",
  ],
  not_in_task_file: [
    "conflict",
    "The host's config/tasks.json does not have this job, so it cannot be changed here.",
  ],
  task_file_unusable: [
    "conflict",
    "The host's config/tasks.json cannot be read or written. Mend it, and try again.",
  ],
  no_host_runner: ["conflict", "The host's bin/jarvis-cron.sh is missing or cannot be run."],
  nothing_failed: ["conflict", "There is no failed run to diagnose."],
  not_diagnosed: ["conflict", "Diagnose the run first."],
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
