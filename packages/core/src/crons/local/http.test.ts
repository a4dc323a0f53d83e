import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished, vi } from "vitest";
import { MINUTE } from "../../clock.ts";
import { TestCompany } from "../../testing/index.ts";
import { runNow } from "../control.ts";
import { addJob, readRun, runToEnd } from "../testing/index.ts";

async function start(answer) {
  const requests = [];
  const server = createServer(async (req, res) => {
    requests.push({ method: req.method, url: req.url, headers: req.headers, body: await text(req) });
    answer(res, requests.at(-1));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => (server.close(), server.closeAllConnections());
  onTestFinished(close);
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const url = `http://127.0.0.1:${server.address().port}`;
  const add = (spec, secrets) => addJob(company, { secrets, spec: { kind: "http", url, ...spec } });
  return { company, url, add, requests, close };
}

it("writes a secret as text of the place where it stands, and removes it from the answer", async () => {
  const { company, url, add, requests } = await start((res, seen) => res.end(`${seen.url} ${seen.body}`));
  const value = 'a"b&c=d/e+ #1';
  const id = await add(
    {
      method: "POST",
      url: `${url}/hook?key={{KEY}}`,
      headers: [{ name: "X-Key", value: "{{KEY}}" }],
      body: '{"key": "{{KEY}}", "template": "{{other}}"}',
    },
    [{ name: "KEY", value }],
  );
  expect(await runToEnd(company, id)).toMatchObject({
    status: "success",
    message: "HTTP 200 OK",
    text: '/hook?key=[secret] {"key": "[secret]", "template": "{{other}}"}',
  });
  const [seen] = requests;
  expect(seen.headers).toMatchObject({ "x-key": value, "content-type": "application/json" });
  expect([...new URL(seen.url, url).searchParams]).toEqual([["key", value]]);
  expect(JSON.parse(seen.body).key).toBe(value);
});

it("takes a secret for the whole address, and removes its path from the answer", async () => {
  const { company, url, add, requests } = await start((res, seen) => res.end(`No ${seen.url.split("?")[0]}`));
  const id = await add({ url: "{{HOOK}}" }, [{ name: "HOOK", value: `${url}/services/T0/B0?x=1` }]);
  expect(await runToEnd(company, id)).toMatchObject({ status: "success", text: "No [secret]" });
  expect(requests[0].url).toBe("/services/T0/B0?x=1");
});

it("fails on an error status, on a redirect, which it does not follow, and on a closed port", async () => {
  const { company, url, add, requests, close } = await start((res, seen) =>
    seen.url === "/moved"
      ? res.writeHead(302, { location: "/login" }).end()
      : res.writeHead(503).end("Back soon"),
  );
  const id = await add({});
  expect(await runToEnd(company, id)).toMatchObject({
    ...{ status: "failed", cause: "http" },
    ...{ message: "HTTP 503 Service Unavailable", text: "Back soon" },
  });
  expect((await runToEnd(company, await add({ url: `${url}/moved` }))).message).toBe(
    "HTTP 302 Found, to /login",
  );
  expect(requests).toHaveLength(2);
  close();
  expect(await runToEnd(company, id)).toMatchObject({
    cause: "network",
    message: expect.stringContaining("ECONNREFUSED"),
  });
});

it("times out on an answer that never ends, and keeps what came", async () => {
  const { company, add } = await start((res) => res.write("so far\n"));
  const { runId } = await runNow(company.owner, { id: await add({ timeoutSec: 60 }) });
  await vi.waitFor(async () => expect((await readRun(company, runId)).text).toBe("so far\n"), 20_000);
  company.clock.moveTo(company.clock.now() + MINUTE);
  await company.idle();
  expect(await readRun(company, runId)).toMatchObject({
    status: "failed",
    cause: "timeout",
    text: "so far\n",
  });
});

it("refuses a request that could not be what was meant", async () => {
  const { url, add } = await start(() => undefined);
  await expect(add({ url: `${url}/{{TYPO}}` })).rejects.toMatchObject({ code: "unknown_secret" });
  await expect(add({ method: "PUT", body: "{{ TYPO }}" })).rejects.toMatchObject({ code: "unknown_secret" });
  await expect(add({ body: "{}" })).rejects.toMatchObject({ code: "body_needs_method" });
  await expect(add({ url: "file:///etc/hosts" })).rejects.toThrow("http://");
  await expect(add({ url: url.replace("//", "//me:pw@") })).rejects.toThrow("send a header");
  await expect(add({ headers: [{ name: "A", value: "b\r\nC: d" }] })).rejects.toThrow("one line");
});
