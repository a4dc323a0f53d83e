// The text of the macOS profile. Nothing here runs sandbox-exec.
import { expect, it, onTestFinished } from "vitest";
import { layoutOf } from "./layout.ts";
import { holds } from "./paths.ts";
import { seatbelt } from "./seatbelt.ts";
import { TestMachine } from "./testing/machine.ts";

/** By the last rule that matches. */
function allows(profile, operation, file) {
  const rules = [...profile.matchAll(/^\((allow|deny) ([^(]+) \(subpath (".*")\)\)$/gm)];
  const last = rules.findLast(
    ([, , operations, folder]) =>
      operations.split(" ").includes(operation) && holds(JSON.parse(folder), file),
  );
  return last?.[1] === "allow";
}

it("allows and denies by real paths, the inner after the outer, whatever characters they have", () => {
  const data = '@/home/Da"ta) \\ 가';
  const build = `${data.slice(2)}/builds/one`;
  const expected = {
    [`${build}/work/code`]: "read write connect",
    [`${build}/work/.git`]: "read connect",
    [`${build}/own/home/x`]: "read write connect",
    [`${build}/own/tmp/x`]: "read write connect",
    [`${build}/cache/x`]: "read write connect",
    [`${data.slice(2)}/server.json`]: "",
    "home/diary": "",
    "home/.cargo/bin/cargo": "read",
    "home/.cargo/credentials.toml": "",
    "home/.docker/run/docker.sock": "",
    "disk/shop/draft": "",
    "disk/shop/.git/HEAD": "read",
    "server/.env": "",
    "server/package.json": "read",
  };
  const files = Object.fromEntries(Object.keys(expected).map((name) => [name, ""]));
  const machine = new TestMachine(
    onTestFinished,
    { ...files, shop: "-> disk/shop" },
    { data, onPath: "@/home/.cargo/bin" },
  );
  const box = { ...machine.box, hidden: [machine.at("@/shop")], readable: [machine.at("@/shop/.git")] };
  const [option, profile] = seatbelt.argumentsFor(layoutOf(machine.env, box, seatbelt.ground(), []));

  const operations = Object.entries({
    read: "file-read*",
    write: "file-write*",
    connect: "network-outbound",
  });
  const granted = (name) =>
    operations
      .flatMap(([word, operation]) => (allows(profile, operation, machine.at(`@/${name}`)) ? word : []))
      .join(" ");
  expect(Object.fromEntries(Object.keys(expected).map((name) => [name, granted(name)]))).toEqual(expected);
  expect([option, ...profile.split("\n", 2)]).toEqual(["-p", "(version 1)", "(deny default)"]);
  expect(profile).toContain(`(deny file-write-unlink (literal ${JSON.stringify(box.work)}))`);
  expect(profile).not.toMatch(/SecurityServer|launchservices|\(allow (mach-lookup|network-outbound)\)/);
  const bare = profile.replace(/"(?:\\.|[^"\\])*"/g, "");
  expect(bare.split("(").length).toBe(bare.split(")").length);
});
