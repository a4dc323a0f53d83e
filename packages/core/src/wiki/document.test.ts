import { describe, expect, it } from "vitest";
import { readDocument } from "./document.ts";

const read = (text) => readDocument("notes/Some page.md", text);
const FIELDS = "title: Refunds\ntags: [Money, ops/support]\naliases: Returns";

it.each([
  ["plain", `---\n${FIELDS}\n---\nText\n`],
  ["with a byte order mark and CRLF", `\uFEFF---\n${FIELDS}\n---\nText\n`.replaceAll("\n", "\r\n")],
  ["with CR alone", `---\n${FIELDS}\n---\nText\n`.replaceAll("\n", "\r")],
  ["after empty lines, with trailing spaces", `\n\n--- \n${FIELDS}\n---  \nText\n`],
  ["in a fence", `\`\`\`yaml\n---\n${FIELDS}\n---\n\`\`\`\nText\n`],
  ["in a fence without dashes", `\`\`\`yaml\n${FIELDS}\n\`\`\`\nText\n`],
  ["in a fence that holds the whole page", `\`\`\`yaml\n---\n${FIELDS}\n---\nText\n\`\`\`\n`],
  [
    "in other spellings",
    '---\nTitle: "Refunds"\nTags: "#money, ops/support"\nalias:\n  - Returns\n...\nText\n',
  ],
])("reads front matter %s", (_, text) => {
  const expected = { title: "Refunds", tags: ["money", "ops/support"], aliases: ["Returns"], fault: null };
  expect(read(text)).toMatchObject({ ...expected, body: "Text\n", private: false });
});

it.each([
  "---\ntitle: [unclosed\n---\nText",
  "---\ntitle: a\ntitle: b\n---\nText",
  "---\na: &a [*a]\n---\nText",
  "---\ntitle: Never closed\nText",
])("keeps the page and says what is wrong with %j", (text) => {
  expect(read(text)).toMatchObject({
    title: "Some page",
    fault: expect.any(String),
    body: expect.stringContaining("Text"),
  });
});

it("takes neither a rule nor an example for front matter", () => {
  for (const text of ["---\nJust words\n---\nText", "```yaml\nport: 80\n```\nText"])
    expect(read(text)).toMatchObject({ body: text, fault: null });
});

it("finds inline tags and links, but none in code, comments, headings or addresses", () => {
  const page = read(
    "# Title\n#Idea and #회의/주간, not #12, a#b, `#code`, [[A#Part]] <!-- [[B]] --> `[[C]]` https://example.com/#x\n\n    [[D]] #indented",
  );
  expect([page.title, page.tags, page.links]).toEqual([
    "Title",
    ["idea", "회의/주간"],
    [{ to: "A", wikilink: true }],
  ]);
});

describe("a page is private", () => {
  const MARKS = [
    ...[
      "private: true",
      "Private: Yes",
      'private: "true"',
      "private:true",
      "private: 1",
      "private: ture",
      "private:",
    ],
    ...["private: true # salaries", '"private": true', "\tprivate: true", "visibility: private"],
    ...["tags: [hr, private]", "tags: #private", "tags:\n  - hr\n  - Private"],
  ];
  const AROUND = [
    (mark) => `---\n${mark}\n---\nText`,
    (mark) => `---\ntitle: [broken: "\n${mark}\n---\nText`,
    (mark) => `---\nprivate: false\n${mark}\n---\nText`,
    (mark) => `---\ntitle: Never closed\n${mark}\n\nText`,
    (mark) => `\uFEFF\`\`\`yaml\r\n---\r\n${mark}\r\n---\r\n\`\`\`\r\nText`,
  ];

  it("however the mark is spelled, and whatever else is broken", () => {
    const texts = MARKS.flatMap((mark) => AROUND.map((around) => around(mark)));
    texts.push(
      ...["Text #private", "**#private**", "_#Private_", "%%#private%%", "<!-- #private -->"],
      ...["<!-- private: true -->", "# Title\n---\ntags: [hr, private]\n---", "# Title\nvisibility: private"],
      "# Title\n---\nprivate: true\n---",
      "+++\nprivate = true\n+++",
      "--\nprivate: yes\n--",
    );
    expect(texts.filter((text) => !read(text).private)).toEqual([]);
  });

  it("but not for having the word", () => {
    const texts = [
      "private: false",
      'private: "No" # shared',
      "title: Private equity",
      "tags: [private-equity]",
    ].map(AROUND[0]);
    expect(
      [...texts, "A private matter", "[a](#private) [[A#private]] `#private` #private-equity"].filter(
        (text) => read(text).private,
      ),
    ).toEqual([]);
  });
});

it.each(["[[", "<!--", "%%a", "<img ", " #", "---\n", "[", "> ", "\n", "private ", "tags: private "])(
  "reads 100 KB of %j quickly",
  (piece) => {
    const began = performance.now();
    read(`---\na: b\n${piece.repeat(100_000 / piece.length)}`);
    expect(performance.now() - began).toBeLessThan(3000);
  },
);
