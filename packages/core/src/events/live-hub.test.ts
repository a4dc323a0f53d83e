import { expect, it } from "vitest";
import { LiveHub, MAX_LISTENERS } from "./live-hub.ts";

it("when full, drops a guest before anyone else, and nobody else for a guest", () => {
  const hub = new LiveHub();
  const owners = Array.from({ length: MAX_LISTENERS - 1 }, () => hub.join());
  const [first, second] = [hub.join(true), hub.join(true)];
  expect([first.closed, second.closed]).toEqual([true, false]);
  owners.push(hub.join());
  expect([second.closed, hub.join(true).closed]).toEqual([true, true]);
  expect(owners.filter(({ closed }) => closed)).toEqual([]);
});
