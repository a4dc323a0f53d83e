import { layOut, type Service } from "./service.ts";

const MAX_CONTENT = 2000;
const SUPPRESS_EMBEDS = 1 << 2;

/** A user's text never begins a line, so it makes no heading or list. A backslash does not undo `@everyone`. */
function quote(text: string): string {
  return text.replace(/[\\*_~`|<>[\]():]/g, "\\$&").replace(/@(?=everyone|here)/g, "@\u200b");
}

export const discord: Service = {
  request(to, lines) {
    const content = layOut(lines, quote, (url) => `<${url}>`);
    if (content.length > MAX_CONTENT) return null;
    const url = new URL(to.url);
    // Without it Discord answers 204 to a message that it goes on to drop.
    url.searchParams.set("wait", "true");
    return { url: url.href, body: { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS } };
  },
};
