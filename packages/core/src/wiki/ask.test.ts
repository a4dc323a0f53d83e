import { expect, it, onTestFinished } from "vitest";
import { concludeDebate } from "../board/debate/controls.ts";
import { MINUTE } from "../clock.ts";
import { saveProvider } from "../models/providers.ts";
import { findQuote } from "../text/quote.ts";
import { askWiki, readWikiQuestion } from "./ask.ts";
import { startWiki } from "./testing/index.ts";

const FILES = {
  "Refunds.md": "# Policy\n\nRefunds are given within 130 days.\n\n## Abroad\n\nParcels go by sea.",
  "Launch.md": "We launch on 4 May.",
  "Servers.md": "| Name | Region |\n|-|-|\n| S3 | Frankfurt |",
  "ops/_facts.md": Array.from(
    { length: 2000 },
    (_, i) => `- [2026-03-02] Fact ${i}${i === 1500 ? ": the boiler is blue" : ""}`,
  ).join("\n"),
  "배송.md": "# 배송 안내\n\n제주 배송비는 5,000원입니다.",
  "Plans.md": ["Solo", "Team", "Firm", "Agency"].map((name, i) => `## ${name}\n### Price\n$${i}9`).join("\n"),
  "Office.md": "## Wifi\nOn the fridge.\n## Closed on Fridays in August\n## Parking\nAt the back.",
  "The lease ends in 2028.md": "",
  "Mina Park.md": "---\naliases: [Accountant]\n---\nComes on Tuesdays.",
  "운영.md": "## 환불 정책\n14일 이내입니다.\n## 매입\n쌀은 김포에서 삽니다.\n## 서버\n백업은 3시에 돕니다.",
  "hr/.private": "",
  "hr/Pay.md": "The bonus for ZEBRA is 900.",
  "Bonus rules.md": "A bonus is paid in March.",
};

async function start(providers) {
  const { company } = await startWiki(onTestFinished, FILES, { providers });
  const ask = async (question) => {
    const asked = await askWiki(company.owner, { question });
    await company.pass(MINUTE);
    const { answer, troubledJobs } = await readWikiQuestion(company.owner, asked);
    return { ...answer, troubledJobs };
  };
  const says = (...replies) => {
    company.model.reply = () => ({
      fields: { found: true, ...(replies.length > 1 ? replies.shift() : replies[0]) },
    });
  };
  return { company, calls: company.model.calls, ask, says };
}

it("gives the best passages with no model, and says when there are none", async () => {
  const { ask } = await start([]);
  const BEST = {
    "How many days do customers have to get a refund?": "130 days",
    "When do we launch?": "4 May",
    "Where is S3?": "Name: S3, Region: Frankfurt",
    "What colour is the boiler?": "boiler is blue",
    "What is the price of the Agency plan?": "$39",
    "How much is Team?": "$19",
    "Is the office closed on Fridays?": "in August",
    "When does the lease end?": "2028",
    "Who is our accountant?": "aliases: Accountant",
    "환불정책 알려줘": "14일",
    "백업주기가 어떻게 돼?": "3시",
    "쌀을 어디서 사나요?": "김포",
    "제주 배송비가 얼마인가요?": "5,000원",
  };
  for (const [question, words] of Object.entries(BEST)) {
    const { outcome, sources } = await ask(question);
    expect([outcome, sources[0]?.text], question).toEqual(["passages", expect.stringContaining(words)]);
  }
  const [agency] = (await ask("How much is Agency?")).sources;
  expect(agency).toMatchObject({ title: "Plans › Agency › Price", anchor: "price-3" });
  for (const question of [
    "Who designed the logo?",
    "What do volcanoes erupt every day?",
    "로고색상은 누가 정했나요?",
    "???",
  ])
    expect(await ask(question), question).toMatchObject({ outcome: "not_found", sources: [] });
});

it("keeps the quotes that it finds, after one chance to mend the others", async () => {
  const { ask, says, calls } = await start(["groq"]);
  const citations = [
    { number: 1, quote: "refunds are  given" },
    { number: 9, quote: "Refunds are given" },
  ];
  says({ answer: "Within 130 days [1][9].", citations });
  expect(await ask("How long do refunds take?")).toMatchObject({
    ...{ outcome: "answered", text: "Within 130 days [1].", dropped: 1 },
    citations: [{ number: 1, quote: "Refunds are given" }],
  });
  expect(calls).toHaveLength(2);
  says({ answer: "Mina [1].", citations: [{ number: 1, quote: "Mina Park" }] });
  expect(await ask("Who is our accountant?")).toMatchObject({ outcome: "answered", dropped: 0 });
});

it("throws away an answer with no true quote, and believes a model that finds nothing", async () => {
  const { ask, says, calls } = await start(["groq"]);
  says({ answer: "Within 30 days [1].", citations: [{ number: 1, quote: "30 days" }] });
  expect(await ask("How long do refunds take?")).toMatchObject({ outcome: "unverified", text: null });
  says({ found: false, answer: "Probably the owner.", citations: [] });
  expect(await ask("Who approves refunds?")).toMatchObject({ outcome: "not_found", text: null });
  expect([(await ask("Who designed the logo?")).outcome, calls.length]).toEqual(["not_found", 3]);
});

it("answers from a past decision", async () => {
  const { company, ask, says } = await start(["groq"]);
  says({ summary: "Hire one from June." });
  const postId = await company.post({ title: "Hire a bookkeeper", content: "" });
  await concludeDebate(company.owner, { postId });
  await company.idle();
  says({ answer: "In June [1].", citations: [{ number: 1, quote: "from June" }] });
  expect(await ask("Do we have a bookkeeper?")).toMatchObject({ outcome: "answered", sources: [{ postId }] });
});

it("shows a private passage to the owner, and to no provider but a private one", async () => {
  const { company, ask, calls } = await start(["groq", "openai"]);
  const readers = () => [
    ...new Set(calls.filter(({ user }) => user.includes("ZEBRA")).map(({ protocol }) => protocol)),
  ];
  const { sources } = await ask("What is the bonus?");
  expect(sources.filter(({ withheld }) => withheld)).toMatchObject([{ path: "hr/Pay.md", private: true }]);
  expect([calls[0].protocol, readers()]).toEqual(["groq", []]);

  await saveProvider(company.owner, { id: "custom", private: true });
  company.model.reply = ({ protocol }) =>
    protocol === "openai" && { error: { status: 500, message: "Down" } };
  expect(await ask("What is the bonus?")).toMatchObject({
    outcome: "asking",
    troubledJobs: [{ state: "failed", reason: "unavailable" }],
  });
  expect(readers()).toEqual(["openai"]);
});

it.each([
  ["It’s a 30-day (net) term", "it's a 30‑day (net)", "It’s a 30-day (net)"],
  ["It costs $1,500 a year", "500 a year", null],
  ["It costs $1,500 a year", "It costs $1", null],
  ["It costs $16. Then more", "costs $16", "costs $16"],
  ["It costs $16 now", "costs €16", null],
  ["It costs $16 now", "It .* now", null],
  ["It costs $16 now", "It", null],
  ["We are unable to refund", "able to refund", null],
  ["We cannot refund", "We can", null],
  ["We can’t refund", "We can", null],
  ["It is the owner's call", "the owner", "the owner"],
  ["It was -500 won", "500 won", null],
  ["환불이 불가능합니다", "가능합니다", null],
  ["배송비는 5,000원입니다", "5,000원", "5,000원"],
  ["退款需要三十天", "需要三十", "需要三十"],
  ["", "", null],
])("looks in %j for %j", (text, quote, found) => {
  expect(findQuote(text, quote)).toBe(found);
});
