// A push service and the browsers behind it, written from RFC 8030, 8291 and 8292 with Node's crypto alone.
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  type ECDH,
  hkdfSync,
  randomBytes,
  verify,
} from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Defer } from "../temp-dir.ts";

interface Browser {
  /** As `PushSubscription.toJSON()` gives it. */
  subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  /** Decrypted. */
  messages: unknown[];
  /** The status of each request. */
  statuses: number[];
  /** Set it to have every push answered with this status. */
  fault?: number;
}

const decode = (text: string = ""): Buffer => Buffer.from(text, "base64url");

export class PushServer {
  private readonly subscribers = new Map<string, { browser: Browser; keys: ECDH; sender: string }>();
  private readonly server: Server = createServer((req, res) => {
    void buffer(req).then((body) => {
      const status = this.answer(req, body);
      this.subscribers.get(req.url ?? "")?.browser.statuses.push(status);
      res.writeHead(status).end(status === 201 ? "" : `No push to ${this.origin}${req.url ?? ""}`);
    });
  });

  static async start(defer: Defer): Promise<PushServer> {
    const service = new PushServer();
    await once(service.server.listen(0, "127.0.0.1"), "listening");
    defer(() => void service.server.close());
    return service;
  }

  private get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Only the holder of the private half of `sender` can push to it. */
  subscribe(sender: string): Browser {
    const [path, keys] = [`/push/${randomBytes(16).toString("hex")}`, createECDH("prime256v1")];
    const secrets = { p256dh: keys.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
    const subscription = { endpoint: this.origin + path, keys: secrets };
    const browser = { subscription, messages: [], statuses: [] };
    this.subscribers.set(path, { browser, keys, sender });
    return browser;
  }

  private answer({ url = "", headers }: IncomingMessage, body: Buffer): number {
    const found = this.subscribers.get(url);
    if (!found) return 404;
    const { browser, keys, sender } = found;
    if (browser.fault) return browser.fault;
    if (body.length > 4096) return 413;
    if (!/^\d+$/.test(String(headers.ttl)) || headers["content-encoding"] !== "aes128gcm") return 400;
    try {
      if (!isSignedBy(sender, this.origin, headers.authorization)) return 403;
      browser.messages.push(JSON.parse(decrypt(body, keys, decode(browser.subscription.keys.auth))));
      return 201;
    } catch {
      return 400;
    }
  }
}

function isSignedBy(sender: string, audience: string, authorization: string = ""): boolean {
  const [, signed = "", claims, signature, named] =
    /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  const [x, y] = [1, 33].map((at) => decode(sender).toString("base64url", at, at + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const { aud, exp, sub } = JSON.parse(decode(claims).toString()) as {
    aud: string;
    exp: number;
    sub: string;
  };
  const lasts = exp - Date.now() / 1000;
  return (
    verify("sha256", Buffer.from(signed), { key, dsaEncoding: "ieee-p1363" }, decode(signature)) &&
    named === sender &&
    aud === audience &&
    /^(https|mailto):/.test(sub) &&
    lasts > 0 &&
    lasts <= 86_400
  );
}

/** One record: a salt, the record's size, the sender's one-time key, and the text with its tag. */
function decrypt(body: Buffer, keys: ECDH, auth: Buffer): string {
  const [salt, theirs, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), keys.getPublicKey(), theirs]);
  const secret = Buffer.from(hkdfSync("sha256", keys.computeSecret(theirs), auth, info, 32));
  const derive = (name: string, bytes: number): Buffer =>
    Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, bytes));
  const decipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
  decipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return padded.toString("utf8", 0, padded.lastIndexOf(2));
}
