import type { Outputs } from "@jarvis/api";

export type Post = Outputs["board"]["get"];
export type Debate = Post["debates"][number];
export type Seat = Debate["seats"][number];
export type Resolution = NonNullable<Debate["resolution"]>;
export type Comment = Post["comments"][number];
export type TroubledJob = Post["troubledJobs"][number];
export type Position = Pick<Debate["tally"][number], "stance" | "choice">;
export type Priority = Post["priority"];
export type FeedItem = Outputs["board"]["feed"]["items"][number];
export type Task = Outputs["devTasks"]["list"]["items"][number];
export type Agent = Outputs["agents"]["list"][number];
export type Provider = Outputs["models"]["providers"][number];
export type Settings = Outputs["settings"]["get"];
export type Decision = Outputs["decisions"]["log"]["items"][number];
/** What a check-back's form needs, which a post's own round can supply too. */
export type Decided = Omit<Decision, "round" | "superseded" | "due" | "rightDissent">;
export type Profile = Outputs["agents"]["get"];
export type Persona = Profile["persona"];
export type Leaderboard = Outputs["scoring"]["leaderboard"];
export type Standing = Leaderboard["company"];
export type TierChange = Outputs["inbox"]["needsYou"]["tierProposals"][number];
export type AgentRecord = Outputs["scoring"]["record"];
export type AccessKey = Outputs["keys"]["list"]["keys"][number];
export type PersonaProposal = Outputs["inbox"]["needsYou"]["personaProposals"][number];
export type GuestView = Outputs["guest"]["board"];
