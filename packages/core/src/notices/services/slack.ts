import { layOut, type Service } from "./service.ts";

/** Slack takes 40,000, but splits what is longer than this into several messages. */
const MAX_TEXT = 4000;

/** Every mention and masked link is written between < and >. */
function quote(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export const slack: Service = {
  request({ url }, lines) {
    const text = layOut(lines, quote, quote);
    if (text.length > MAX_TEXT) return null;
    return {
      url,
      body: { text, mrkdwn: false, link_names: false, unfurl_links: false, unfurl_media: false },
    };
  },
};
