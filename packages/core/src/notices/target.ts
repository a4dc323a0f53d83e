// Where a channel leads. All of it is sealed, and none of it is ever shown again but a server's address.
import type { Channel } from "@jarvis/db";
import { z } from "zod";
import { httpUrl } from "../config/env.ts";
import { isTelling } from "../config/scrubber.ts";
import { seal, unseal } from "../config/secrets.ts";
import type { Reader } from "../context.ts";
import { formsInAddress } from "../crons/local/http.ts";
import { distinct, LIMITS, textInput } from "../limits.ts";

const address = textInput(LIMITS.path).pipe(httpUrl);

export const targetInput = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["discord", "slack"]), webhook: address }),
  z.object({
    kind: z.literal("telegram"),
    server: address,
    token: textInput(LIMITS.id).regex(/^\d+:[\w-]+$/, "must be the bot's token, such as 123456:ABC-def"),
  }),
  z.object({
    kind: z.literal("ntfy"),
    server: address,
    topic: textInput(LIMITS.id).regex(/^[\w-]{1,64}$/, "must be 1 to 64 letters, digits, - and _"),
    token: textInput(LIMITS.id)
      .regex(/^[\w-]*$/, "must be an access token, such as tk_abc123")
      .default(""),
  }),
]);

const target = z.object({
  url: z.string(),
  token: z.string().default(""),
  topic: z.string().default(""),
  /** Push: what a message is encrypted with, together with `token`. */
  publicKey: z.string().optional(),
});
export type Target = z.output<typeof target>;

export function targetOf(input: z.output<typeof targetInput>): Target {
  return target.parse({ ...input, url: "webhook" in input ? input.webhook : input.server });
}

export function hasSecretAddress({ kind }: Pick<Channel, "kind">): boolean {
  return kind === "discord" || kind === "slack" || kind === "push";
}

export function sealTarget(r: Reader, to: Target): string {
  return seal(r.secrets, JSON.stringify(to));
}

/** Null if it was sealed with another `secrets.json`. From here on its secrets are scrubbed from all that leaves. */
export function openTarget(r: Reader, channel: Pick<Channel, "kind" | "sealedTarget">): Target | null {
  const text = unseal(r.secrets, channel.sealedTarget);
  if (text === null) return null;
  const to = target.parse(JSON.parse(text));
  r.scrubber.learn(to.token);
  if (hasSecretAddress(channel) && URL.canParse(to.url)) r.scrubber.learn(to.url);
  // A topic, or the end of an address, may be an ordinary word, which must not vanish from every prompt and log.
  r.scrubber.learn(...secretsOf(channel, to).filter(isTelling));
  return to;
}

/** In each of the forms in which a service's answer could repeat them. */
export function secretsOf(channel: Pick<Channel, "kind">, { url, token, topic }: Target): string[] {
  return distinct([token, topic, ...(hasSecretAddress(channel) ? [url, ...formsInAddress(url)] : [])]);
}
