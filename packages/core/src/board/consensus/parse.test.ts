import fc from "fast-check";
import { expect, it } from "vitest";
import { taskText } from "../../tasks/rewrite.ts";
import { parseConsensus } from "./parse.ts";

const ORIGINAL = `## 🏛️ 이사회 최종 결의

### 한 줄 요약
디스크를 **1TB**로 늘린다.

### 합의된 사항
- 이번 주에 한다

---

## ⚡ 실행 계획

### 비개발 작업
- [ ] **견적 받기**
  세 곳에서 받는다

---

## 🤖 Jarvis 코딩 지시사항

### 🔴 HIGH (즉시)
- [ ] **로그 회전 추가**
  - 파일: \`bin/rotate.sh\`
  - 완료 기준: 디스크 80% 미만
- [x] **이미 한 일**
  - 파일: done.sh

### 🟡 MEDIUM
- [ ] **Alert at \`85%\`**

할 일: 알림을 보낸다
---
- [ ] **After the rule**
  Not in any section.

### 🟢 LOW
- [ ] **작업 제목**
  - 파일: 템플릿 그대로
- [ ] **ab**
  Too short a title.
- [ ] **No detail**
- [ ] Not bold
  With a detail.
`;

const READ = {
  summary: "디스크를 1TB로 늘린다.",
  tasks: [
    {
      title: "로그 회전 추가",
      priority: "high",
      doneWhen: "",
      detail: "- 파일: `bin/rotate.sh`\n- 완료 기준: 디스크 80% 미만",
    },
    { title: "Alert at `85%`", priority: "medium", doneWhen: "", detail: "할 일: 알림을 보낸다" },
  ],
};

it.each([
  ["as it is", ORIGINAL],
  ["with CRLF and a byte order mark", `\uFEFF${ORIGINAL.replaceAll("\n", "\r\n")}`],
  ["with plain headings", ORIGINAL.replace(/[🔴🟡🟢] /gu, "")],
  ["with other bullets", ORIGINAL.replace(/^- \[/gm, "* [")],
  ["with numbered tasks", ORIGINAL.replace(/^- \[/gm, "1. [").replace(/^ {2}/gm, "   ")],
  ["indented, as in a script", ORIGINAL.replace(/^/gm, "    ")],
])("reads Jarvis Board's form %s", (_, text) => {
  expect(parseConsensus(text)).toEqual(READ);
});

const priorityUnder = (heading) =>
  parseConsensus(`${heading}\n- [ ] **Do this**\n  In this way.`).tasks[0]?.priority;

it.each([
  "### HIGH",
  "## high",
  "### **High**",
  "### High priority",
  "### High-priority tasks",
  "### Priority: High",
  "### 1. HIGH:",
  "### HIGH - today",
  "### HIGH — 즉시",
  "### 🔴HIGH 우선",
])("takes %j for a priority", (heading) => expect(priorityUnder(heading)).toBe("high"));

it.each([
  "### High-level plan",
  "### Low risk ideas",
  "### Highlights",
  "### Medium term",
  "HIGH",
  "### HIGH\n## Notes",
])("does not take %j for one", (heading) => expect(priorityUnder(heading)).toBeUndefined());

it("finds nothing inside a code fence, and keeps the fence in its task's detail", () => {
  const fence = "```md\n---\n### LOW\n- [ ] **An example**\n  Only an example.\n```";
  expect(parseConsensus(fence).tasks).toEqual([]);
  expect(
    parseConsensus(
      `### HIGH\n- [ ] **Write the guide**: like so\n${fence}\n- [ ] **Publish it**\n  - [ ] on the site`,
    ).tasks,
  ).toMatchObject([
    { title: "Write the guide", detail: `like so\n${fence}` },
    { title: "Publish it", priority: "high", detail: "- [ ] on the site" },
  ]);
});

it.each([
  ["### Tasks\n- Fire the contractor", ""],
  ["### 합의된 사항\n- 이번 주에 한다", ""],
  ["### HIGH\n- [ ] **Fix it**\n  In this way.\n### Summary\n- We fix it.", "We fix it."],
  ["# Title\n\nWe wait.\n\nMore.", "We wait."],
  ["### HIGH\n- [ ] **Fix the summary page**\n\nIts detail.", ""],
  ["### HIGH\n#### Summary page\n- [ ] **Fix it**\n  In this way.", ""],
  ["### Summary\n### HIGH\n- [ ] **Fix it**\n  In this way.", ""],
])("takes no summary from a task: %j", (text, summary) => {
  expect(parseConsensus(text).summary).toBe(summary);
});

it("keeps a task's title as it was typed, and its detail past a lesser heading", () => {
  expect(
    parseConsensus("### LOW\n- [ ] **Fix __init__.py and a*b*c**\nFirst.\n#### Notes\nSecond.").tasks,
  ).toMatchObject([{ title: "Fix __init__.py and a*b*c", detail: "First.\n#### Notes\nSecond." }]);
});

const words = (minLength) =>
  fc
    .array(fc.constantFrom("disk", "로그를", "85%", "`a.sh`", "HIGH", "Büro", "a_b", "(now)"), {
      minLength,
      maxLength: 6,
    })
    .map((list) => list.join(" "));
const NO_TASKS = [
  "- [x] **Done already**\n  Last week.",
  "- [ ] Not bold\n  With a detail.",
  "- [ ] **작업 제목**\n  From the template.",
];
const FENCE = "```\n### LOW\n- [ ] **An example**\n---\n```";

it("reads back the tasks and the summary that were written, in any of the styles", () => {
  const task = fc.record({
    title: words(1),
    lines: fc.array(fc.oneof(words(2), fc.constantFrom("- [ ] a step", FENCE)), {
      minLength: 1,
      maxLength: 3,
    }),
    next: fc.constantFrom("", "", ...NO_TASKS),
  });
  const section = fc.record({
    priority: fc.constantFrom("high", "medium", "low"),
    heading: fc.constantFrom("### 🔴 @ (즉시)", "## @", "### Priority: @", "### **@** tasks"),
    tasks: fc.array(task, { maxLength: 4 }),
    end: fc.constantFrom(
      "",
      "---\n- [ ] **After the rule**\n  In no section.",
      "# Notes\n- [ ] **A note**\n  No task.",
    ),
  });
  const style = fc.record({
    bullet: fc.constantFrom("-", "*", "+"),
    indent: fc.constantFrom("", "    ", "\t"),
    lineEnd: fc.constantFrom("\n", "\r\n", "  \n"),
    summaryLast: fc.boolean(),
  });
  fc.assert(
    fc.property(
      fc.array(section, { minLength: 1, maxLength: 4 }),
      style,
      (sections, { bullet, indent, lineEnd, summaryLast }) => {
        const parts = sections.flatMap(({ priority, heading, tasks, end }) => [
          heading.replace("@", priority.toUpperCase()),
          ...tasks.flatMap(({ title, lines, next }) => [
            `${bullet} [ ] **${title}**`,
            lines.join("\n").replace(/^/gm, "  "),
            next,
          ]),
          end,
        ]);
        const summary = "# Summary\nWe buy a disk.";
        const text = (summaryLast ? [...parts, summary] : [summary, ...parts]).join("\n");
        expect(parseConsensus(text.replace(/^/gm, indent).replaceAll("\n", lineEnd))).toEqual({
          summary: "We buy a disk.",
          tasks: sections.flatMap(({ priority, tasks }) =>
            tasks.map(({ title, lines }) => ({ title, priority, detail: lines.join("\n"), doneWhen: "" })),
          ),
        });
      },
    ),
    { seed: 11, numRuns: 200 },
  );
});

it("makes of any jumble of its parts only tasks that can be stored", () => {
  const part = fc.constantFrom(
    ...ORIGINAL.split("\n"),
    ...Array(8).fill("### HIGH\n- [ ] **Fix it**"),
    ...["```", "> ", "\t", "**", "\r", "&#0;", `- [ ] **${"🙂".repeat(150)}**`, "🙂".repeat(5001)],
  );
  let found = 0;
  fc.assert(
    fc.property(
      fc.array(fc.tuple(part, fc.constantFrom("\n", "\n", "\n  ", "")), { maxLength: 30, size: "max" }),
      (parts) => {
        for (const task of parseConsensus(parts.flat().join("")).tasks) {
          found++;
          expect(taskText.parse(task)).toEqual(task);
        }
      },
    ),
    { seed: 11, numRuns: 300 },
  );
  expect(found).toBeGreaterThan(100);
});
