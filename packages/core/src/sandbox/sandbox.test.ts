// What a box can write, see and reach.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { retryBuild, retryBuildInput } from "../builds/control.ts";
import { TestShop } from "../builds/testing/index.ts";
import { editProject } from "../projects/save.ts";
import { bubblewrap } from "./bubblewrap.ts";
import { notForEveryone } from "./credentials.ts";
import { layoutOf } from "./layout.ts";
import { TestMachine } from "./testing/machine.ts";

const tryWriting = (folders) => `for f in ${folders}; do touch "$f/new" 2>/dev/null && echo "$f"; done`;

async function listen(...address) {
  const server = createServer((socket) => socket.end("reached"));
  onTestFinished(() => void server.close());
  await once(server.listen(...address), "listening");
  return server;
}

it.each([
  ["in the home", "@/home/data", {}, "@/home/data"],
  ["in /tmp", "@/data", {}, "@/data"],
  [
    "behind links",
    "@/home/link/data",
    { "home/link": "-> ../hop", hop: "-> @/disk", "disk/x": "" },
    "@/disk/data",
  ],
  ["inside a toolchain", "@/home/tool/lib/data", {}, "@/home/tool/lib/data"],
])(
  "writes only its own folders, and sees no other, with the data folder %s",
  async (_, data, files, real) => {
    const machine = new TestMachine(
      onTestFinished,
      { "home/tool/bin/x": "", ...files },
      { data, onPath: "@/home/tool/bin" },
    );
    machine.write({
      [machine.at(`${data}/builds/two/work/code`)]: "SECRET",
      [machine.at(`${data}/memory/rules.md`)]: "SECRET",
      [`${machine.box.work}/.git`]: "gitdir",
    });
    const own = `${data}/builds/one`;
    const places = `. "$HOME" "$TMPDIR" "$XDG_CACHE_HOME" .. ${data} ${real} ${real}/memory @/home @/home/tool/bin`;
    expect(
      (
        await machine.run(
          `${tryWriting(places)}; { echo x > .git; rm .git; mv .git moved; } 2>/dev/null; grep -rls SECRET @/`,
        )
      ).split("\n"),
    ).toEqual([".", `${own}/own/home`, `${own}/own/tmp`, `${own}/cache`]);
    expect(existsSync(machine.at(`${real}/builds/one/work/new`))).toBe(true);
    expect(readFileSync(`${machine.box.work}/.git`, "utf8")).toBe("gitdir");
  },
);

it("keeps a reader from the worktree, and gives each program a /tmp and caches of its own", async () => {
  const machine = new TestMachine(onTestFinished, {});
  machine.write({ [`${machine.box.work}/pnpm-lock.yaml`]: "" });
  expect(
    await machine.run(`${tryWriting(". @/")}; env | grep -c "=$XDG_CACHE_HOME/"`, { writable: false }),
  ).toBe("@/\n18");
  expect(existsSync(machine.at("@/new"))).toBe(false);
});

it("hides what lies in a folder that all can read, and follows a link out of one, as resolv.conf is", () => {
  const machine = new TestMachine(onTestFinished, {
    "etc/resolv.conf": "-> ../var/run/resolve/stub.conf",
    "var/run": "-> ../run",
    "run/resolve/stub.conf": "nameserver\n",
    "run/other": "SECRET",
    "etc/keys/host": "SECRET",
    "etc/checkout/draft": "SECRET",
    "etc/settings": "SECRET",
    "etc/server/.env": "-> ../settings",
  });
  chmodSync(machine.at("@/etc/keys/host"), 0o600);
  process.chdir(machine.at("@/etc/server"));
  const ground = bubblewrap.ground();
  ground.read = [...ground.read, machine.at("@/etc"), machine.at("@/etc/resolv.conf")];
  ground.hidden.push(...notForEveryone(machine.at("@/etc"), 3));
  const layout = layoutOf(
    machine.env,
    { ...machine.box, hidden: [machine.at("@/etc/checkout")] },
    ground,
    [],
  );
  const shell = machine.at("cat @/etc/resolv.conf; grep -rls SECRET @/");
  expect(
    spawnSync("bwrap", [...bubblewrap.argumentsFor(layout), "sh", "-c", shell], { encoding: "utf8" }).stdout,
  ).toBe("nameserver\n");
});

it("has the network, but no socket of the machine's, no other process and no privilege", async () => {
  const machine = new TestMachine(
    onTestFinished,
    { "home/tool/bin/node": `-> ${process.execPath}` },
    { onPath: "@/home/tool/bin" },
  );
  const sockets = ["@/home/docker.sock", "@/bus", "@/home/tool/bin/d.sock"].map((name) => machine.at(name));
  for (const socket of sockets) await listen(socket);
  const { port } = (await listen(0, "127.0.0.1")).address();
  const other = spawn("sleep", ["50"], { env: { PATH: "/usr/bin:/bin", NEIGHBOURS: "key" } });
  onTestFinished(() => void other.kill());
  const targets = JSON.stringify([...sockets, { host: "localhost", port, family: 4 }]);
  const said = await machine.run(`
    node -e '(async () => { for (const to of ${targets}) console.log(await stream.promises.finished(net.connect(to).resume()).then(() => "reached", () => "no")) })()'
    grep -ls 'NEIGHBOUR[S]=' /proc/[0-9]*/environ; kill -0 ${other.pid} 2>/dev/null && echo seen
    ls -d /run/user /var/run 2>/dev/null; grep CapEff /proc/self/status`);
  expect(said).toBe("no\nno\nno\nreached\nCapEff:\t0000000000000000");
});

it("leaves nothing running when the server is killed, not even what has left its group and its variables", async () => {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const { env, box } = new TestMachine(onTestFinished, {});
  const sleep = `sleep 50.${process.pid}`;
  const request = { file: "sh", args: ["-c", `trap '' TERM; (setsid env -i ${sleep} &); sleep 50`], env: {} };
  const script = `
    const { runInBox } = await import(${JSON.stringify(new URL("sandbox.ts", import.meta.url))});
    const [env, box, request] = ${JSON.stringify([env, box, request])};
    await runInBox({ env }, box, { ...request, signal: new AbortController().signal, onOutput() {} });`;
  const server = spawn(process.execPath, ["--import", tsx, "--input-type=module", "-e", script]);
  onTestFinished(() => void server.kill());
  const isRunning = () =>
    spawnSync("ps", ["-A", "-o", "args="], { encoding: "utf8" }).stdout.split("\n").includes(sleep);
  await vi.waitUntil(isRunning, { timeout: 40_000, interval: 300 });
  server.kill("SIGKILL");
  await expect.poll(isRunning, { timeout: 4000 }).toBe(false);
});

it.each([
  ["No permissions to create new namespace", /No permissions.*(seccomp=unconfined|AppArmor)/],
  ["setting up uid map: Permission denied", /AppArmor.*userns/],
])("gives the remedy when bwrap says: %s", async (said, remedy) => {
  const machine = new TestMachine(
    onTestFinished,
    { "bin/bwrap": `#!/bin/sh\necho "bwrap: ${said}" >&2; exit 1` },
    { onPath: "@/bin" },
  );
  expect(await machine.fault()).toMatch(remedy);
});

it("finds out that it works, confines nothing, is not installed, or is not made for this system", async () => {
  const machine = new TestMachine(onTestFinished, {}, { onPath: "@/bin" });
  expect(await machine.fault()).toBeNull();
  machine.write({ "bin/bwrap": '#!/bin/sh\nuntil [ "$1" = -- ]; do shift; done; shift; exec "$@"' });
  expect(await machine.fault()).toMatch(
    /without confining it: .*read a hidden file.*server's process.*write outside/,
  );
  vi.stubEnv("PATH", machine.at("@/nothing"));
  expect(await machine.fault()).toMatch(/not installed.*apt install bubblewrap.*turn the sandbox off/);
  await expect(machine.run("true")).rejects.toThrow("not installed");
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("freebsd");
  onTestFinished(() => platform.mockRestore());
  expect(await machine.fault()).toMatch(/Linux and macOS, and this is freebsd/);
});

it("lets a build's agent, named by its path, read the project's history and nothing else of the owner's", async () => {
  const machine = new TestMachine(onTestFinished, {
    "home/agents/agent.sh": '. /dev/stdin <<END\n$(sed -n "s/^do: //p")\nEND',
    "home/agents/notes": "SECRET",
  });
  const agent = {
    kind: "command",
    implement: ["sh", machine.at("@/home/agents/agent.sh")],
    review: ["true"],
  };
  const shop = await TestShop.start(onTestFinished, {
    project: { agent },
    company: { env: { DATA_DIR: machine.env.DATA_DIR } },
  });
  const { repository } = shop;
  repository.write({ ".env": "SECRET", draft: "SECRET" });
  repository.git("remote", "add", "origin", "https://ada:SECRET@example.test/shop");
  process.chdir(repository.path);
  const id = await shop.approve(
    "Look",
    `git log --format=%s; grep -rls 'SECRE[T]' ${machine.root} ${repository.path}; ${tryWriting(`${repository.path} ${repository.path}/.git ../git`)}; true`,
  );
  expect((await shop.settled(id)).reason).toBe("no_changes");
  expect(await shop.transcripts(id, "implement")).toEqual(["Begin\n"]);
});

it("refuses a build where the sandbox does not work, until it is turned off for the project", async () => {
  const machine = new TestMachine(
    onTestFinished,
    { "bin/bwrap": "#!/bin/sh\necho 'No permissions to create new namespace' >&2; exit 1" },
    { onPath: "@/bin" },
  );
  const shop = await TestShop.start(onTestFinished);
  const id = await shop.approve("Go", machine.at('echo "$HOME" | tee home > @/ran'));
  const refused = await shop.settled(id);
  expect(refused).toMatchObject({
    story: "prepare:failed",
    reason: "no_sandbox",
    detail: expect.stringContaining("turn the sandbox off"),
  });
  expect(existsSync(machine.at("@/ran"))).toBe(false);

  await editProject(shop.company.owner, { id: shop.projectId, sandbox: false });
  await retryBuild(shop.company.owner, retryBuildInput.parse(refused));
  expect(await shop.settled(id)).toMatchObject({ state: "parked", reason: "review" });
  expect(readFileSync(machine.at("@/ran"), "utf8")).toMatch(/implementer\/home\n$/);
});
