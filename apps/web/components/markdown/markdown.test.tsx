import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { Markdown } from "./markdown";

const html = (source) => renderToStaticMarkup(<Markdown>{source}</Markdown>);

it("renders tables, task lists, strikethrough and bare links", () => {
  const out = html("| a |\n|--:|\n| 1 |\n\n- [x] done\n- [ ] open\n\n~~old~~ https://example.com");
  expect(out).toContain('<td style="text-align:right">1</td>');
  expect(out).toMatch(
    /<input type="checkbox"[^>]* checked=""\/>done.*<input type="checkbox"[^>]*disabled=""\/>open/,
  );
  expect(out).toContain("<s>old</s>");
  expect(out).toContain('<a href="https://example.com" target="_blank" rel="noreferrer nofollow"');
});

it("keeps raw HTML and script links as text", () => {
  const out = html('<img src=x onerror="alert(1)">\n\n<script>alert(1)</script> [go](javascript:alert(1))');
  expect(out).not.toMatch(/<img|<script|<a /);
  expect(out).toContain("&lt;script&gt;alert(1)&lt;/script&gt;");
});

it("shows a remote image as a link that names its real host", () => {
  const out = html("![Chart](https://trusted.example@tracker.example/pixel.png)");
  expect(out).not.toContain("<img");
  expect(out).toContain("Chart (tracker.example)");
});

it.each([
  ["emphasis", `${"*a **b ".repeat(7000)}core${" b** a*".repeat(7000)}`],
  ["lines", `${"a\n".repeat(49_000)}core`],
  ["spans", `${"*a* ".repeat(24_000)}core`],
])("survives the longest post made of %s", (_, source) => {
  expect(html(source)).toContain("core");
});
