// Discord, Slack and ntfy, by the limits in their documentation.
import { Allowance, found, type Wire } from "./wire.ts";

export function discordWire(): Wire<{
  content?: string;
  allowed_mentions?: { parse?: string[] };
  flags?: number;
}> {
  return {
    allowances: [new Allowance(5, 2000), new Allowance(30, 60_000)],
    slowDown: (seconds) => ({
      status: 429,
      body: { message: "You are being rate limited.", retry_after: seconds, global: false },
    }),
    check: ({ content = "" }) =>
      content && content.length <= 2000
        ? undefined
        : { status: 400, body: { message: "Invalid Form Body", code: 50_035 } },
    read({ content = "", allowed_mentions, flags = 0 }) {
      const unescaped = content.replace(/<https?:[^\s>]+>|\\[^\w\s]|\\_/g, " ");
      return {
        text: content.replace(/\\([^\w\s]|_)/g, "$1").replaceAll("\u200b", ""),
        effects: [
          ...found(unescaped, {
            markup: /[*_~`|\\]|^(?:#|>|- )/m,
            link: /\]\(|https?:\/\//,
            mention: /@everyone|@here|<[@#]/,
          }),
          ...(allowed_mentions?.parse?.length === 0 ? [] : ["pings"]),
          ...(flags & 4 ? [] : ["preview"]),
        ],
      };
    },
    accept: (url, id) =>
      url.searchParams.get("wait") === "true" ? { status: 200, body: { id } } : { status: 204 },
  };
}

export function slackWire(): Wire<{
  text?: string;
  mrkdwn?: boolean;
  unfurl_links?: boolean;
  unfurl_media?: boolean;
}> {
  return {
    allowances: [new Allowance(1, 1000)],
    slowDown: (seconds) => ({
      status: 429,
      body: "rate_limited",
      headers: { "retry-after": String(Math.ceil(seconds)) },
    }),
    check: ({ text }) => (text ? undefined : { status: 400, body: "no_text" }),
    read: ({ text = "", mrkdwn, unfurl_links, unfurl_media }) => ({
      text: text.slice(0, 40_000).replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&"),
      effects: [
        ...found(text, {
          mention: /<[!@#]/,
          link: /<[^>]*\|/,
          escape: /&(?!amp;|lt;|gt;)/,
          split: /^.{4001}/s,
        }),
        ...(mrkdwn === false ? [] : found(text, { markup: /[*_~`]/ })),
        ...(unfurl_links === false && unfurl_media === false ? [] : ["preview"]),
      ],
    }),
    accept: () => ({ status: 200, body: "ok" }),
  };
}

export function ntfyWire(token: string): Wire<{ topic?: string; message?: string; markdown?: boolean }> {
  const refuse = (status: number, error: string): { status: number; body: object } => ({
    status,
    body: { code: status * 100 + 1, http: status, error },
  });
  return {
    allowances: [new Allowance(60, 300_000), new Allowance(250, 86_400_000)],
    // It does not say for how long.
    slowDown: () => refuse(429, "limit reached: too many requests"),
    check({ topic = "", message = "" }, { bytes, authorization }) {
      if (authorization && authorization !== `Bearer ${token}`) return refuse(401, "unauthorized");
      if (!/^[\w-]{1,64}$/.test(topic)) return refuse(400, "invalid request: topic invalid");
      return bytes > 8192 || Buffer.byteLength(message) >= 4096 ? refuse(413, "too large") : undefined;
    },
    read: ({ message = "", markdown }) => ({ text: message, effects: markdown ? ["markup"] : [] }),
    accept: (_url, id) => ({ status: 200, body: { id, event: "message" } }),
  };
}
