import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { asMarkdown, checkLinks, linkTo } from "./links.ts";

it("keeps the links that were shown, whatever their names hold", () => {
  const link = asMarkdown(linkTo.page({ path: "a b/(old) plan.md", title: "[Old] plan", anchor: "비용" }));
  expect(checkLinks(`See ${link}.`, link)).toBe(`See ${link}.`);
  expect(checkLinks(`${link} [x](/y)`, link)).toBe(`${link} x`);
  expect(checkLinks("`handlers[name](event)`", "")).toBe("`handlers[name](event)`");
});

it("leaves no other address behind a text", () => {
  const markdown = new MarkdownIt();
  const pieces = [
    "[",
    "]",
    "(",
    ")",
    "](",
    "![",
    "\\",
    "`",
    "```",
    "\n",
    "\n\n",
    " ",
    ":",
    "x",
    '"',
    "<",
    ">",
  ];
  const links = ["[a](//b.test)", "[a]: //b.test", "[a]", "/posts/1", "//b.test"];
  const text = fc.array(fc.constantFrom(...pieces, ...links), { maxLength: 12 }).map((all) => all.join(""));
  fc.assert(
    fc.property(text, (answer) => {
      const html = markdown.render(checkLinks(answer, "[Post](/posts/1) [Planted](//b.test)"));
      expect(html).not.toMatch(/<img|<a href="(?!\/posts\/1")/);
    }),
    { seed: 10, numRuns: 2000 },
  );
});
