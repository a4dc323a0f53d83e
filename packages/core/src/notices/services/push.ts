// Web push (RFC 8030). The message is encrypted for the one browser (RFC 8291), whose service worker shows it.
import { DAY } from "../../clock.ts";
import { siteOf } from "../../config/site.ts";
import { Fault } from "../fault.ts";
import { findPushKeys } from "../push/keys.ts";
import type { Service } from "./service.ts";

/** What every push service must take, 4,096 bytes, less what the encryption adds. */
const MAX_BYTES = 3993;
/** Apple refuses a sender whose contact is a local address. */
const NO_CONTACT = "mailto:jarvis-bridge@example.com";

export interface PushMessage {
  title: string;
  body: string;
  /** Without an origin, since a device may know the server by another name. */
  path: string;
  language: string;
}

export const push: Service = {
  request({ url }, lines, { language }) {
    const [first] = lines;
    if (!first) return null;
    const alone = lines.length === 1 && first.text;
    const said = alone
      ? [first.text, first.note]
      : lines.map(({ label, text }) => (text ? `${label}: ${text}` : label));
    const link = new URL(lines.every((line) => line.url === first.url) ? first.url : "/", first.url);
    const body: PushMessage = {
      title: alone ? first.label : "Jarvis Bridge",
      body: said.filter(Boolean).join("\n"),
      path: link.href.slice(link.origin.length),
      language,
    };
    return Buffer.byteLength(JSON.stringify(body)) > MAX_BYTES ? null : { url, body };
  },

  async encrypt(r, { url, token, publicKey = "" }, json) {
    const keys = await findPushKeys(r);
    if (!keys) throw new Fault("lost_secret");
    const { encrypt, getVapidHeaders } = await import("web-push");
    const site = new URL(siteOf(r).url);
    const contact = site.protocol === "https:" && site.hostname.includes(".") ? site.origin : NO_CONTACT;
    return {
      body: encrypt(publicKey, token, json, "aes128gcm").cipherText,
      headers: {
        ...getVapidHeaders(new URL(url).origin, contact, keys.publicKey, keys.privateKey, "aes128gcm"),
        ...{ "content-type": "application/octet-stream", "content-encoding": "aes128gcm" },
        // A phone that is saving power holds back anything less urgent.
        ...{ ttl: String(DAY / 1000), urgency: "high" },
      },
    };
  },
};
