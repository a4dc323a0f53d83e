import { layOut, type Service } from "./service.ts";

/** A longer message would become an attachment. The whole request is held to it, since that has a limit too. */
const MAX_BYTES = 4096;

/** It is published as JSON, so that no text goes in a header. ntfy reads no markup unless it is asked to. */
export const ntfy: Service = {
  perDay: 250,
  request({ url, topic, token }, lines) {
    const body = {
      topic,
      title: "Jarvis Bridge",
      message: layOut(lines, String, String),
      click: lines[0]?.url,
    };
    if (Buffer.byteLength(JSON.stringify(body)) > MAX_BYTES) return null;
    return { url: `${url}/`, body, headers: token ? { authorization: `Bearer ${token}` } : undefined };
  },
};
