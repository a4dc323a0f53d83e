// Toolchains under the hidden home, each laid out as its installer does it.
import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { TestMachine } from "./testing/machine.ts";

const script = (shell) => `#!/bin/sh\n${shell}\n`;
/** A program that needs another file of its install. */
const loads = (relative) => script(`cat "$(dirname "$(readlink -f "$0")")/${relative}"`);
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

const HOME = {
  ".npmrc": "SECRET",
  ".nvm/versions/node/v22/bin/t-nvm": "-> ../lib/node_modules/t/bin/cli",
  ".nvm/versions/node/v22/lib/node_modules/t/bin/cli": loads("../../dependency/word"),
  ".nvm/versions/node/v22/lib/node_modules/dependency/word": "nvm\n",
  ".nvm/versions/node/v22/etc/npmrc": "//registry.example.test/:_authToken=SECRET",
  ".volta/bin/t-volta": "-> volta-shim",
  ".volta/bin/volta-shim": script('cat "${VOLTA_HOME:-$HOME/.volta}/tools/image/word"'),
  ".volta/tools/image/word": "volta\n",
  ".tool-versions": "t 1.2\n",
  ".asdf/shims/t-asdf": script('cat "${ASDF_DATA_DIR:-$HOME/.asdf}/installs/$(tr " " / < ~/.tool-versions)"'),
  ".asdf/installs/t/1.2": "asdf\n",
  ".config/mise/config.toml": '[env]\nKEY = "SECRET"\n\n[tools]\nt = "3"\n\n[settings]\nx = "SECRET"\n',
  ".local/bin/mise": script(`cat "$MISE_DATA_DIR/installs/t/$(grep -o '[0-9]' "$MISE_GLOBAL_CONFIG_FILE")"`),
  ".local/share/mise/shims/t-mise": "-> @/home/.local/bin/mise",
  ".local/share/mise/installs/t/3": "mise\n",
  ".pyenv/shims/t-pyenv": script('cat "$PYENV_ROOT/versions/$(cat "$PYENV_ROOT/version")"'),
  ".pyenv/version": "3.13",
  ".pyenv/versions/3.13": "pyenv\n",
  ".cargo/bin/rustup": script('cat "${RUSTUP_HOME:-$HOME/.rustup}/toolchains/word"'),
  ".cargo/bin/t-rustup": "-> rustup",
  ".cargo/credentials.toml": "SECRET",
  ".cargo/config.toml": "SECRET",
  ".rustup/toolchains/word": "rustup\n",
  ".local/bin/t-app": "-> ../share/app/current/app",
  ".local/share/app/current": "-> versions/2",
  ".local/share/app/versions/2/app": loads("word"),
  ".local/share/app/versions/2/word": "app\n",
  ".local/share/app/history": "SECRET",
  ".local/share/keyrings/login": "SECRET",
  ".local/bin/t-venv": "-> @/home/.local/share/uv/tools/t/bin/t",
  ".local/share/uv/tools/t/pyvenv.cfg": "",
  ".local/share/uv/tools/t/bin/t": "#!@/home/.local/share/uv/tools/t/bin/python\n",
  ".local/share/uv/tools/t/bin/python": "-> @/home/.local/share/uv/python/3/bin/python3",
  ".local/share/uv/python/3/bin/python3": loads("../lib/word"),
  ".local/share/uv/python/3/lib/word": "venv\n",
  ".local/share/uv/credentials/credentials.toml": "SECRET",
  "code/site/node_modules/.bin/t-modules": script('cat "$(dirname "$0")/../.pnpm/word"'),
  "code/site/node_modules/.pnpm/word": "modules\n",
  "code/site/draft": "SECRET",
  "sdk/go/bin/t-go": loads("../pkg/tool/word"),
  "sdk/go/pkg/tool/word": "go\n",
  "sdk/go/.netrc": "SECRET",
  bin: "-> dotfiles/bin",
  "dotfiles/bin/t-linked": script("echo linked"),
  "dotfiles/bin/.env": "SECRET",
  "dotfiles/zshrc": "SECRET",
};
const ON_PATH =
  ".nvm/versions/node/v22/bin .volta/bin .asdf/shims .local/share/mise/shims .pyenv/shims .cargo/bin .local/bin code/site/node_modules/.bin sdk/go/bin bin gone";
const TOOLS = "nvm volta asdf mise pyenv rustup app venv modules go linked";

it.each([
  ["a folder", "home", {}],
  ["a link", "disk/ada", { home: "-> disk/ada" }],
])("runs each toolchain, and uncovers nothing beside it, in a home that is %s", async (_, home, link) => {
  const onPath = ON_PATH.replace(/\S+/g, "@/home/$&").replaceAll(" ", ":");
  const machine = new TestMachine(onTestFinished, { ...under(home, HOME), ...link }, { onPath });
  const said = await machine.run(
    `for t in ${TOOLS}; do t-$t; done; touch @/home/.cargo/bin/new 2>/dev/null && echo wrote`,
  );
  expect(said.split("\n")).toEqual(TOOLS.split(" "));
  expect(await machine.leaks()).toBe("");
  expect(await machine.leaks({ confined: false })).toContain(".cargo/credentials.toml");
});

it("takes only the programs from a home, a checkout or the server's folder that is on the PATH", async () => {
  const machine = new TestMachine(
    onTestFinished,
    {
      "home/t-home": script("echo home"),
      "home/.profile": script("SECRET"),
      "server/t-server": script("echo server"),
      "server/notes": "SECRET",
      "server/tools/notes": "SECRET",
      "server/node_modules/.bin/t-modules": script("echo modules"),
      "shop/bin/t-shop": script("echo shop"),
      "shop/bin/merged": "-> @/home/diary",
      "shop/lib/draft": "SECRET",
      "home/data/bin/key": "SECRET",
    },
    { onPath: "@/:@/home:@/server:@/server/node_modules/.bin:@/shop/bin:@/home/data/bin:.::tools" },
  );
  const { work } = machine.box;
  // A relative entry is looked up in the worktree, and cannot replace the sandbox or the program that it runs.
  machine.write(
    under(work, {
      "tools/t-work": script("echo work"),
      bwrap: script("echo replaced"),
      sh: script("echo replaced"),
    }),
  );
  const box = { hidden: [machine.at("@/shop")] };
  expect(await machine.run("t-home; t-server; t-modules; t-shop; t-work", box)).toBe(
    "home\nserver\nmodules\nshop\nwork",
  );
  expect(await machine.leaks(box)).toBe("");
});

it("hides the server's .env inside a toolchain, and keeps the settings that only name a mirror", async () => {
  const machine = new TestMachine(
    onTestFinished,
    {
      "env/pyvenv.cfg": "",
      "env/bin/t": "",
      "env/pip.conf": "index-url = https://example.test",
      "env/app/.env": "SECRET",
    },
    { onPath: "@/env/bin" },
  );
  expect(await machine.run("cat @/env/pip.conf")).toBe("index-url = https://example.test");
  machine.write({ "env/lib/jarvis/.env": "SECRET", "env/lib/word": "works" });
  process.chdir(machine.at("@/env/lib/jarvis"));
  expect(await machine.run("cat @/env/lib/word; grep -rls SECRET @/env/lib")).toBe("works");
});

it("follows no link that an agent has left", async () => {
  const machine = new TestMachine(
    onTestFinished,
    { "home/.asdf/shims/t": "", "home/.tool-versions": "t 1" },
    { onPath: "@/home/.asdf/shims" },
  );
  await machine.run("ln -sf @/home/diary ~/.tool-versions; ln -s @/home/diary .git; ln -s @/home/diary tool");
  expect(await machine.leaks({ named: [`${machine.box.work}/tool`, machine.at("@/home")] })).toBe("");
  expect(readFileSync(machine.at("@/home/diary"), "utf8")).toBe("SECRET");
});

it("shows the objects that a project borrows from another clone", async () => {
  const machine = new TestMachine(onTestFinished, {
    "home/shop/.git/objects/info/alternates": "@/home/first/.git/objects\n",
    "home/first/.git/objects/pack": "objects",
    "home/first/draft": "SECRET",
  });
  const box = { readable: [machine.at("@/home/shop/.git")] };
  expect(await machine.run("cat @/home/first/.git/objects/pack; grep -rls SECRET @/", box)).toBe("objects");
});
