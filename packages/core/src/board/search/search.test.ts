import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { insertAll } from "../../sql.ts";
import { editTask } from "../../tasks/decide.ts";
import { listTasks } from "../../tasks/list.ts";
import { searchTasks } from "../../tasks/search.ts";
import { TestCompany } from "../../testing/index.ts";
import { write } from "../../write.ts";
import { comment } from "../comment.ts";
import { concludeDebate } from "../debate/controls.ts";
import { deleteComment, editComment } from "../edit-comment.ts";
import { deletePost, editPost } from "../edit-post.ts";
import { indexPosts } from "./post-index.ts";
import { readRelated } from "./related.ts";
import { searchInput, searchPosts } from "./search-posts.ts";
import { suggestTags } from "./suggest-tags.ts";

async function board(options = { providers: [] }) {
  const company = await TestCompany.start(onTestFinished, options);
  const search = (query, more = {}) => searchPosts(company.owner, searchInput.parse({ query, ...more }));
  return {
    company,
    search,
    note: (title, content = "", more = {}) => company.post({ title, content, type: "note", ...more }),
    titles: async (query, more) => (await search(query, more)).items.map(({ title }) => title),
  };
}

const show = (marked) => marked.map(({ text, hit }) => (hit ? `«${text}»` : text)).join("");

describe("what a person types", () => {
  it.each([
    ["real-time", "We need «real-time» sync", "In real life, time is short"],
    ["C++", "Rewrite it in «C++».", "Rewrite it in C or C#"],
    ["c#", "Port it to «C#»", "Port it to C++"],
    ["node.js", "Upgrade «Node.js» now", "Each node runs JS, see node.json"],
    ["don't", "We «don’t» know", "Don will do it"],
    ["what?", "So «what» now", "So why now?"],
    ["[인프라]", "[«인프라»] 서버 이전", "[브랜드] 로고"],
    ["베이스", "데이터«베이스»를 옮깁니다", "베이 스타일"],
    ["회의", "주간«회의»를 줄입니다", "사회 의료 보험"],
    ["돈", "목«돈»이 듭니다", "돌이 듭니다"],
    ["数据", "迁移«数据»库", "数字证据"],
    ["東京", "明日は«東京»へ行く", "京都の東"],
    ["ﾃﾞｰﾀ", "«データ»ベース", "テータ"],
    ["API를", "새 «API» 요금", "새 앱을 만듭니다"],
    ["한글".normalize("NFD"), "«한글» 문서", "영문 문서"],
    ["POSTGRES", "Try «postgres»", "Try MySQL"],
    ["ПРИВЕТ", "Скажи «привет»", "Скажи пока"],
    ["cafe", "The «Café» plan", "The cave plan"],
    ["résumé", "Send a «resume»", "Send a letter"],
    ["strasse", "Die «Straße»", "Der Weg"],
    ["realtime", "We need «real-time» sync", "In real time"],
    ["real-time", "We need «realtime» sync", "A time to be real"],
    ["dont", "We «don't» know", "Don knows"],
    ["1000", "About «1,000» users", "About 10000 users"],
    ["datab", "The «database» is slow", "The data is slow"],
    ["backups", "No «backup» ran", "Nobody backed it"],
    ["ai", "Use «AI» for it", "Aim for it"],
    ["🚀", "Launch «🚀»", "Launch 🎉"],
    ["=>", "Arrow «=>» function", "Arrow -> function"],
    ["=>", "Write x«=>»y", "Write x=y"],
    ["policy", "Our «policies»", "Our police"],
    ["Stripe's", "Leave «Stripe»", "Leave Paddle's"],
    ["16GB", "It has «16 GB» now", "It has 160GB now"],
    ["16 gb", "It has «16GB» now", "It has 16MB now"],
    ["1.2.3", "Ship v«1.2.3»", "Ship v1.2.30"],
    ["35ac1", "Commit «35ac111»", "Commit 35ad111"],
    ["12", "Take «12»", "Take ½"],
    [".env", "The .«env» file", "The environment"],
    ["데이터베이스를", "«데이터베이스» 백업", "데이터 백업"],
    ["가격을 인상", "«가격» «인상» 검토", "가격 인하 검토"],
    ["서버이전", "«서버 이전» 계획", "서버 구입 이전에"],
    ["100만원", "월 «100만 원»", "월 1000만 원"],
    ["価格改定", "«価格»の«改定»について", "価格について"],
    ["数据库备份", "«数据库»的«备份»", "数据的备份"],
    ["NOT", "Do «not» ship", "Do ship"],
    ["title:price", "Set «title: price»", "The price"],
    ["slow, database", "The «database» is «slow»", "The database is fast"],
    ['"price rise"', "A «price rise» in May", "A rise in price"],
    ["“price rise” may", "A «price rise» in «May»", "A price rise in June"],
    ['"price rise', "A «rise» in «price»", "A fall in price"],
  ])("%s finds and marks %s", async (query, wanted, decoy) => {
    const { note, search } = await board();
    const text = wanted.replace(/[«»]/g, "");
    await note(decoy, decoy);
    await note(text, text);
    const { items } = await search(query);
    expect(items.map(({ markedTitle, snippet }) => [show(markedTitle), show(snippet)])).toEqual([
      [wanted, wanted],
    ]);
  });

  it("never fails, whatever it is", async () => {
    const { note, search, company } = await board();
    await note("AND OR NOT NEAR", '"a" * ^ (b) c:d {e} -f +g \\ 가나다');
    const syntax = fc.constantFrom(
      ..."\"*^():{}+-,'\\%_¦#\0\ud800 가a1",
      "AND",
      "OR",
      "NOT",
      "NEAR(",
      "title:",
      "ﷺ",
      "\u0301",
    );
    const typed = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: syntax, maxLength: 30 }),
      fc.string({ unit: "grapheme", size: "large" }),
    );
    await fc.assert(
      fc.asyncProperty(typed, async (query) => {
        expect((await search(query)).items.length).toBeLessThanOrEqual(1);
        expect(await searchTasks(company.owner, { query, limit: 5 })).toEqual([]);
      }),
      {
        seed: 3,
        numRuns: 600,
        examples: [[""], ["word ".repeat(3000)], [[...Array(400).keys()].join(" ")]],
      },
    );
  });

  it("finds a post by any of its words, wherever in the discussion the word is", async () => {
    const { company, note, search } = await board();
    const mixed = fc.constantFrom(..."aZé9İß-.,;'+#_/?[]\"가힣漢ーｶﾞก้ที🙂\u0301ʼ");
    const word = fc.oneof(
      fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 }),
      fc.string({ unit: mixed, minLength: 1, maxLength: 8 }),
    );
    const words = fc.array(
      word.filter((text) => /^[^\s\0]+$/.test(text)),
      { minLength: 1, maxLength: 4 },
    );
    await fc.assert(
      fc.asyncProperty(words, words, words, async (title, body, said) => {
        const postId = await note(title.join(" "), body.join("\n"));
        await comment(company.key, { postId, content: said.join(" ") });
        const missed = [];
        for (const query of [...title, ...body, ...said])
          if ((await search(query)).items[0]?.id !== postId) missed.push(query);
        await deletePost(company.owner, { postId });
        expect(missed).toEqual([]);
      }),
      { seed: 3, numRuns: 150 },
    );
  });
});

it("finds words that are only in a comment, or spread over a discussion, and quotes the comment", async () => {
  const { company, note, search, titles } = await board();
  const postId = await note("Hosting", "We pay too much.");
  await comment(company.owner, { postId, content: "Nothing to add." });
  const { id } = await comment(company.owner, {
    postId,
    content: `${"Some filler. ".repeat(30)}Try **Hetzner** first. ${"More filler. ".repeat(30)}`,
  });
  await note("Hosting again");

  const [hit] = (await search("hetzner")).items;
  expect(hit.comment).toEqual({ id, authorName: "Owner" });
  expect(show(hit.snippet)).toMatch(/^….{20,45}Try «Hetzner» first\..{100,160}…$/);
  expect(await titles("hosting hetzner")).toEqual(["Hosting"]);
  expect(await titles("hetzner azure")).toEqual([]);
  expect(await titles('"much nothing"')).toEqual([]);
});

it("reads markdown as the page shows it, and finds a hit deep in a long text", async () => {
  const { note, search } = await board();
  await note("Links", "## Plan\n\nA [price](https://example.com/fees) rise, and `a => b`.");
  await note("Long", `${"문제가 없습니다. ".repeat(9000)}여기에 오류가 있습니다.`);
  const shown = async (query) => (await search(query)).items.map(({ snippet }) => show(snippet));
  expect(await shown('"price rise"')).toEqual(["Plan A «price rise», and a => b."]);
  expect(await shown("=>")).toEqual(["Plan A price rise, and a «=>» b."]);
  expect(await shown("example.com")).toEqual([expect.stringContaining("(https://«example.com»/fees)")]);
  expect(await shown("오류")).toEqual([expect.stringMatching(/^….*여기에 «오류»가 있습니다\.$/)]);
});

it.each([
  ["로고 색상을 바꿀지 결정해 주세요", "사무실을 이전할지 결정해 주세요", "로고를 새로 만듭니다"],
  ["회계사를 고용하는 것이 좋을까요?", "뉴스레터를 시작하는 것이 좋을까요?", "회계사 비용"],
  ["ロゴの色を変えるべきですか", "オフィスを移転するべきですか", "新しいロゴについて"],
  ["我们应该换标志颜色吗", "我们应该搬办公室吗", "网站的颜色"],
  ["Should we start offering gift cards?", "Stop offering phone support", "A gift for referrals"],
])("relates %s by its subject and not by its grammar", async (title, unrelated, relative) => {
  const { company, note } = await board();
  await note(unrelated);
  await note(relative);
  expect((await readRelated(company.owner, { postId: await note(title) })).posts).toMatchObject([
    { title: relative },
  ]);
});

it("ranks a title over a tag over a body over a comment, and pages through them under a filter", async () => {
  const { company, note, search, titles } = await board();
  await note("Backup plan", "Some words here.");
  await note("Tagged", "Some words here.", { tags: ["backup"], priority: "high" });
  await note("In the body", "A backup here.");
  for (const [title, times] of [
    ["Much discussed", 2],
    ["Mentioned", 1],
  ]) {
    const postId = await note(title, "", { priority: "high" });
    for (let i = 0; i < times; i++) await comment(company.owner, { postId, content: "Is there a backup?" });
  }
  const ranked = ["Backup plan", "Tagged", "In the body", "Much discussed", "Mentioned"];
  expect(await titles("backup")).toEqual(ranked);
  expect(await titles("backup", { priority: "high" })).toEqual(["Tagged", "Much discussed", "Mentioned"]);
  const pages = [];
  for (let cursor = 0; cursor !== null;) {
    const page = await search("backup", { cursor, limit: 2 });
    pages.push(...page.items.map(({ title }) => title));
    cursor = page.nextCursor;
  }
  expect(pages).toEqual(ranked);
});

it("still puts an old title first among more hits than are scored, and loses none of the others", async () => {
  const { company, note, titles } = await board();
  await note("Oldest", "A word about the database and much else besides");
  await note("Old, and apt", "database database");
  await note("The database");
  await write(company.system, async (w) => {
    const { id, seq, ...post } = await w.db.post.findFirst({ where: { title: "Oldest" } });
    const copies = Array.from({ length: 5000 }, (_, i) => ({
      ...post,
      id: id + i,
      seq: seq + 10 + i,
      title: "New",
    }));
    await insertAll(w, "Post", copies);
    await indexPosts(w, copies);
  });

  expect(await titles("database", { limit: 2 })).toEqual(["The database", "New"]);
  expect(await titles("database", { cursor: 5000 })).toEqual(["New", "Old, and apt", "Oldest"]);
  expect(await titles("database database apt")).toEqual(["Old, and apt"]);
});

it("searches what agents wrote, and not the labels and questions that code adds", async () => {
  const { company, titles } = await board({});
  company.model.reply = () => ({
    fields: { argument: "Churn will climb.", risk: "Refunds.", summary: "Grandfather everyone." },
  });
  await concludeDebate(company.owner, { postId: await company.post({ title: "Debated" }) });
  await company.idle();
  for (const query of ["churn", "refunds", "grandfather"]) expect(await titles(query)).toEqual(["Debated"]);
  for (const query of ["risk", "support", "tally", "decided", "¦decided"])
    expect(await titles(query)).toEqual([]);

  const reviewed = await board();
  await reviewed.company.post();
  expect(await reviewed.titles("cost")).toEqual([]);
});

it("follows edits and deletions", async () => {
  const { company, note, titles } = await board();
  const postId = await note("Apples");
  const { id: commentId } = await comment(company.owner, { postId, content: "Cherries too" });
  await editPost(company.owner, { postId, title: "Bananas" });
  await editComment(company.owner, { commentId, content: "Damsons too" });
  const found = async () =>
    Promise.all(
      ["apples", "bananas", "cherries", "damsons"].map(async (word) => (await titles(word)).length),
    );
  expect(await found()).toEqual([0, 1, 0, 1]);
  await deleteComment(company.owner, { commentId });
  expect(await found()).toEqual([0, 1, 0, 0]);
  await comment(company.owner, { postId, content: "Cherries again" });
  await deletePost(company.owner, { postId });
  const left = await company.system.db
    .$queryRaw`SELECT rowid FROM CommentText('cherries') UNION ALL SELECT rowid FROM PostText('bananas')`;
  expect(left).toEqual([]);
});

it("finds tasks, and relates posts and tasks that are about the same thing", async () => {
  const { company, note } = await board();
  const earlier = await company.post({
    title: "Change our pricing",
    content: "- [ ] Update the price page\n- [ ] Water the plants",
  });
  await concludeDebate(company.owner, { postId: earlier });
  await note("Add a dark mode", "Customers want it.");
  const postId = await note("Prices for schools", "Customers want it.");
  expect(await readRelated(company.owner, { postId })).toMatchObject({
    posts: [{ id: earlier }],
    tasks: [{ title: "Update the price page" }],
  });
  expect(await readRelated(company.owner, { postId: earlier })).toMatchObject({
    posts: [{ id: postId }],
    tasks: [],
  });

  const [task] = (await listTasks(company.owner, { limit: 1 })).items;
  await editTask(company.owner, {
    id: task.id,
    title: "Feed the cat",
    detail: "",
    doneWhen: "It purrs",
    priority: "low",
  });
  expect(await searchTasks(company.owner, { query: "plants", limit: 5 })).toEqual([]);
  expect(
    (await searchTasks(company.owner, { query: "cat purrs", limit: 5 })).map(({ markedTitle }) =>
      show(markedTitle),
    ),
  ).toEqual(["Feed the «cat»"]);
});

it("suggests tags in use that a draft mentions, those of its relatives, and words of its title", async () => {
  const { company, note } = await board();
  await note("Invoices", "", { tags: ["Pricing", "q3"] });
  await note("Stripe fees", "", { tags: ["payments"] });
  await note("Other", "", { tags: ["ai"] });
  expect(
    await suggestTags(company.owner, {
      title: "Should we leave Stripe?",
      content: "Their prices went up. We aim lower.",
    }),
  ).toEqual(["pricing", "payments", "leave", "stripe"]);
  const forTitle = (title) => suggestTags(company.owner, { title, content: "" });
  expect(await forTitle("서버가 자주 죽는데 로드밸런서를 도입해야 할까요")).toEqual(["서버", "로드밸런서"]);
  expect(await forTitle("Rewrite the C++ engine in Node.js")).toEqual([
    "rewrite",
    "c++",
    "engine",
    "node.js",
  ]);
});
