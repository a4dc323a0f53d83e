// All that a guest can ever see.
import { PostStatus, Priority, Stance, Verdict } from "@jarvis/db";
import { z } from "zod";

/** A name. Null is the owner. */
const author = z.string().nullable();

const guestResolution = z.object({
  verdict: z.enum(Verdict).nullable(),
  choice: z.string().nullable(),
  summary: z.string(),
  finalAt: z.string(),
});
export type GuestResolution = z.output<typeof guestResolution>;

const guestComment = z.object({
  id: z.string(),
  parentId: z.string().nullable(),
  author,
  stance: z.enum(Stance).nullable(),
  choice: z.string().nullable(),
  text: z.string(),
  createdAt: z.string(),
});
export type GuestComment = z.output<typeof guestComment>;

export const guestDiscussion = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  type: z.string(),
  priority: z.enum(Priority),
  status: z.enum(PostStatus),
  sample: z.boolean(),
  tags: z.array(z.string()),
  author,
  createdAt: z.string(),
  /** Oldest first. */
  comments: z.array(guestComment),
  resolution: guestResolution
    .extend({ reasons: z.array(z.string()), dissent: z.array(z.string()) })
    .nullable(),
});
export type GuestDiscussion = z.output<typeof guestDiscussion>;

export const guestView = z.object({
  /** The newest shared ones. */
  discussions: z.array(guestDiscussion),
  /** The resolutions of the newest shared discussions that have one. */
  insights: z.array(guestResolution.extend({ title: z.string(), sample: z.boolean() })),
});
export type GuestView = z.output<typeof guestView>;
