// For tests only: calls the REST app as each kind of caller, and holds every reply to what its route declares.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Actor } from "@jarvis/core";
import { type CompanyOptions, TestCompany } from "@jarvis/core/testing";
import { serveRest } from "../app.ts";
import { ROUTES } from "../routes/index.ts";

export const POST = { title: "Disk is 90% full", author: "infra-lead", content: "Buy a larger one." };

type Who = "owner" | "key" | "reader" | "guest";
type Headers = Record<string, string>;

interface Rest {
  company: TestCompany;
  /** `line` is a method and a path under /api. A body that is a string is sent as it is. */
  send: (who: Who, line: string, body?: unknown, headers?: Headers) => Promise<Response>;
  call: (
    who: Who,
    line: string,
    body?: unknown,
    headers?: Headers,
  ) => Promise<{ status: number; body: unknown }>;
  /** Posts with a key, and returns the id. */
  post: (fields?: object) => Promise<string>;
}

export async function startRest(
  ...[defer, options]: [Parameters<typeof TestCompany.start>[0], CompanyOptions?]
): Promise<Rest> {
  const company = await TestCompany.start(defer, options);
  const server = createServer((req, res) => {
    const who = req.headers["x-who"] as Who;
    // The owner too comes with a key, since a stream would look for the row of a login.
    const actor: Actor = { kind: who, keyId: "AGENT_API_KEY", keyName: who };
    void serveRest({ ...company.system, actor }, req, res, new URL(req.url ?? "", url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  defer(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const send: Rest["send"] = (who, line, body, headers) => {
    const [method, path = ""] = line.split(" ");
    const text = typeof body === "string" ? body : JSON.stringify(body);
    return fetch(`${url}/api${path}`, { method, headers: { ...headers, "x-who": who }, body: text });
  };
  const call: Rest["call"] = async (who, line, ...rest) => {
    const response = await send(who, line, ...rest);
    const { status } = response;
    const body: unknown = status === 204 ? undefined : await response.json();
    if (status < 400) {
      const route = ROUTES.find((known) =>
        new RegExp(`^${known.call.replace(":id", "[^/?]+")}(\\?|$)`).test(line),
      );
      assert(route?.replies[status], `${line} does not declare a ${status}`);
      assert.deepEqual(route.replies[status][1]?.parse(body), body);
    }
    return { status, body };
  };
  const post: Rest["post"] = async (fields) =>
    ((await call("key", "POST /posts", { ...POST, ...fields })).body as { id: string }).id;
  return { company, send, call, post };
}
