import type { CreatePostInput } from "../board/create-post.ts";
import type { Position, Statement } from "../board/debate/shapes.ts";
import type { Draft } from "../board/debate/store-draft.ts";

export interface SampleDebate {
  panel: { agentId: string; opening: Statement; rebuttal: Statement; best: string; worst: string }[];
  resolution: Omit<Draft, "checkOn" | "openPoints" | "readUpTo">;
  checkInDays: number;
}

export const SAMPLE_COMPANY =
  "Slotwise is an invented company: booking software for music teachers, run by one person. 310 teachers pay $12 a month, and 1,900 use the free plan.";

const SUPPORT: Position = { stance: "support", choice: null };
const OPPOSE: Position = { stance: "oppose", choice: null };
const CONDITIONAL: Position = { stance: "conditional", choice: null };
const option = (choice: string): Position => ({ stance: "support", choice });

function says(
  held: Position,
  confidence: number,
  position: string,
  argument: string,
  rest: Partial<Statement> = {},
): Statement {
  return {
    ...held,
    confidence,
    position,
    argument,
    cites: argument.includes("[1]") ? [1] : [],
    risk: null,
    probability: null,
    change: null,
    ...rest,
  };
}

const BACKUPS: SampleDebate = {
  panel: [
    {
      agentId: "infra-lead",
      opening: says(
        option("B"),
        80,
        "Stream every write off the machine.",
        "A nightly copy can lose a whole day of bookings, and a teacher cannot rebuild those from memory. Streaming brings the loss down to seconds without adding a database server to look after.",
        { probability: 90, risk: "Replication can stop quietly, so it needs an alert on its lag." },
      ),
      rebuttal: says(
        option("B"),
        85,
        "Stream, with an alert on lag.",
        "Oskar Lind is right that an untested backup is only a hope. That argues for a restore drill on top of streaming, not for losing a day.",
      ),
      best: "record-team",
      worst: "finance-team",
    },
    {
      agentId: "record-team",
      opening: says(
        option("B"),
        70,
        "Stream, and prove a restore every month.",
        "A lost booking never comes back, so this is the one place to be strict. A stream also copies a mistaken delete within seconds, so keep 30 days of history.",
        { probability: 85, risk: "Nobody has ever restored from the present backups." },
      ),
      rebuttal: says(
        option("B"),
        75,
        "Stream, keep 30 days, drill monthly.",
        "Marta Kowal's copy is cheaper by $5 a month. One lost day across 310 paying teachers [1] would cost more than ten years of that saving.",
      ),
      best: "infra-lead",
      worst: "finance-team",
    },
    {
      agentId: "finance-team",
      opening: says(
        option("A"),
        55,
        "Keep the nightly copy, and move it off the server.",
        "The real hole is that the copy lies on the same disk. Moving it costs cents. Managed Postgres is $60 a month before the week of migration.",
        { probability: 75, risk: "Storage charges for each request can creep up with streaming." },
      ),
      rebuttal: says(
        option("A"),
        50,
        "An hourly copy gets most of the benefit with no new process.",
        "I grant that a day is too much to lose. Run the same script every hour: nothing new to watch, and nothing new to pay.",
      ),
      best: "record-team",
      worst: "infra-lead",
    },
  ],
  resolution: {
    verdict: "option",
    choice: "B",
    summary:
      "Stream the database to object storage, keep 30 days of history, and prove a restore every month.",
    reasons: [
      "A lost booking cannot be rebuilt, and streaming cuts the possible loss from a day to seconds.",
      "An hourly copy would be simpler, but it saves only $5 a month and still loses up to an hour.",
    ],
    expectedOutcome:
      "A restore onto a clean machine takes under 15 minutes and loses under a minute of bookings.",
    tasks: [
      {
        title: "Stream the database to object storage",
        detail: "Keep 30 days of history, and alert when the copy is more than five minutes behind.",
        doneWhen: "Stopping the stream raises the alert.",
        priority: "high",
      },
    ],
  },
  checkInDays: 30,
};

const PRICING: SampleDebate = {
  panel: [
    {
      agentId: "finance-lead",
      opening: says(
        SUPPORT,
        80,
        "Raise it: sign-ups would have to fall by a quarter before we lose.",
        "At $16, three new customers bring in what four do at $12. With about 24 new payers a month, the rise pays as long as 18 still sign up. It costs almost nothing to try, and today's 310 customers [1] are untouched.",
        { probability: 75, risk: "A fall in sign-ups takes two months to tell from noise." },
      ),
      rebuttal: says(
        SUPPORT,
        80,
        "Raise it, with 18 sign-ups a month as the floor.",
        "Dae-won Seo's story of a slow, unnoticed decline is the right worry. A floor agreed today answers it better than not trying.",
      ),
      best: "council-team",
      worst: "growth-team",
    },
    {
      agentId: "brand-lead",
      opening: says(
        CONDITIONAL,
        65,
        "Only if today's customers keep $12, in writing.",
        "Music teachers find us through each other. One who recommends us at $12 and hears that her friend paid $16 will wonder when her own turn comes. Tell her before she finds out.",
        { probability: 55, risk: "A quiet change would look like the first of several." },
      ),
      rebuttal: says(
        SUPPORT,
        75,
        "Raise it, and tell today's customers first.",
        "Announced as a promise to those who came early, this can earn trust instead of spending it.",
        {
          change: {
            from: CONDITIONAL,
            why: "Noor Rahimi showed that keeping the old price is part of the plan, so only the email is missing.",
          },
        },
      ),
      best: "product-team",
      worst: "growth-team",
    },
    {
      agentId: "product-team",
      opening: says(
        SUPPORT,
        70,
        "One saved no-show already pays for two months.",
        "A teacher upgrades on the evening that a pupil fails to turn up, and wants reminders. Against a $40 lesson, $4 more does not change her choice. The plan keeps existing customers on $12, so no current user feels it.",
        { probability: 70, risk: "Part-time teachers with five pupils may stay on the free plan." },
      ),
      rebuttal: says(
        SUPPORT,
        70,
        "Raise it, and watch part-time teachers separately.",
        "If the fall comes only from small studios, the answer is a smaller plan for them and not the old price for everyone.",
      ),
      best: "finance-lead",
      worst: "growth-team",
    },
    {
      agentId: "growth-team",
      opening: says(
        SUPPORT,
        85,
        "Do it this week.",
        "Each month of waiting signs up 24 more people at the old price for good: about $1,150 a year given away, every month. Announcing the date may also hurry some of the 1,900 free users [1].",
        { probability: 85, risk: "We may find that $16 was still too low." },
      ),
      rebuttal: says(
        SUPPORT,
        80,
        "Do it, with two weeks' notice to free users.",
        "Waiting for a clean experiment at 24 sign-ups a month means waiting a year. The change can be undone in an afternoon.",
      ),
      best: "finance-lead",
      worst: "council-team",
    },
    {
      agentId: "council-team",
      opening: says(
        OPPOSE,
        60,
        "Not in January, when sign-ups would flatter any price.",
        "Six months on: term began, sign-ups looked healthy, and we called it a win. By May they were down a third, and we blamed the season. With numbers this small we never learned which it was.",
        { probability: 35, risk: "The start of term hides a real fall until it is too late to see." },
      ),
      rebuttal: says(
        OPPOSE,
        55,
        "Wait for March, when the months can be compared.",
        "A floor of 18 helps, but January would clear it at any price. If you go ahead, compare with the same months of last year.",
      ),
      best: "finance-lead",
      worst: "growth-team",
    },
  ],
  resolution: {
    verdict: "adopt",
    summary: "Charge new customers $16 a month. Today's customers keep $12, and hear it from us first.",
    reasons: [
      "The rise pays unless sign-ups fall by more than a quarter, and it can be undone in an afternoon.",
      "The 310 paying teachers [1] are not affected, so the revenue that we have is not at risk.",
      "The start of term could hide a fall, so sign-ups are compared with the same months of last year.",
    ],
    expectedOutcome: "Paid sign-ups stay above three quarters of the same months last year.",
    tasks: [
      {
        title: "Add the $16 price for new customers",
        detail: "Leave every existing subscription on the old price.",
        doneWhen: "A new checkout charges $16 and a renewal still charges $12.",
        priority: "high",
      },
      {
        title: "Tell paying teachers that their price stays",
        detail: "Send it before the pricing page changes.",
        doneWhen: "The email has gone to all paying customers.",
        priority: "high",
      },
      {
        title: "Chart paid sign-ups against last year",
        detail: "Split by studio size.",
        doneWhen: "The chart shows both years and the three-quarters floor.",
        priority: "medium",
      },
    ],
  },
  checkInDays: 90,
};

/** Oldest first. A post without a scripted debate gets a real checklist review. */
export const SAMPLE_POSTS: (CreatePostInput & { hoursAgo: number; debate?: SampleDebate })[] = [
  {
    hoursAgo: 50,
    title: "How should we back up the bookings database?",
    type: "tech",
    priority: "high",
    tags: ["backups"],
    content: `The only backup is a nightly copy on the same server.

- **Option A:** Keep the nightly copy, and move it off the server
- **Option B:** Stream changes to object storage, about $5 a month
- **Option C:** Move to managed Postgres, about $60 a month

\`\`\`mermaid
flowchart LR
  App --> DB[(SQLite)] -- nightly --> Copy[Copy on the same disk]
\`\`\``,
    debate: BACKUPS,
  },
  {
    hoursAgo: 26,
    title: "Raise the price from $12 to $16 for new customers",
    type: "strategy",
    priority: "high",
    tags: ["pricing"],
    content: `The price has not changed in three years, and reminders and invoicing have been added since. About 24 teachers start paying each month.

Existing customers would keep $12. I would like to switch in January, when term starts.`,
    debate: PRICING,
  },
  {
    hoursAgo: 0,
    title: "Send lesson reminders by text message",
    type: "review",
    priority: "medium",
    tags: ["reminders"],
    content: `Customers keep asking for this, because parents miss our emails. Currently 6% of lessons are no-shows.

It will cost about $90 a month. It goes out behind a feature flag, to a pilot of 20 teachers.

- [ ] Choose a text message provider
- [ ] Add an opt-in for parents`,
  },
];
