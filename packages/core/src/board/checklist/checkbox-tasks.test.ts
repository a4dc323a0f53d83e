import { expect, it } from "vitest";
import { outline } from "../../text/outline.ts";
import { checkboxTasks } from "./checkbox-tasks.ts";

const tasks = (text) => checkboxTasks(outline(text), "low").map(({ title, detail }) => [title, detail]);

it.each([
  "- [ ] Order it",
  "* [ ] Order it\r\n",
  "1. [ ] Order it",
  "[ ] Order it",
  "- [] Order it",
  "-[ ] Order it",
  "• [ ] Order it",
  "- [X] Done\n- [ ] Order it",
])("makes one task of %j", (text) => {
  expect(tasks(text)).toEqual([["Order it", ""]]);
});

it("keeps a link's address and the command under a box", () => {
  expect(
    tasks(
      "- [ ] Read [the guide](https://example.com/a_b)\n- [ ] Run this\n  ```\n  rm -r *.tmp\n  ```\n\nThanks.",
    ),
  ).toEqual([
    ["Read the guide (https://example.com/a_b)", ""],
    ["Run this", "rm -r *.tmp"],
  ]);
});

it.each([
  "- Staging\n  - [ ] Back up\n- Production\n  - [ ] Back up",
  "## Staging\n- [ ] Back up\n\nProduction:\n- [ ] Back up",
])("tells equal boxes apart by what they stand under in %j", (text) => {
  expect(tasks(text).map(([title]) => title)).toEqual(["Staging: Back up", "Production: Back up"]);
});
