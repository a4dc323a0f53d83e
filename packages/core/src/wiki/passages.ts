// The parts of pages that bear on a question. It reads only the index, so it may be used inside a transaction.
import { sql, type WikiFile } from "@jarvis/db";
import GithubSlugger from "github-slugger";
import type { Unnumbered } from "../board/debate/shapes.ts";
import type { Reader } from "../context.ts";
import { LIMITS } from "../limits.ts";
import { findTerm, matchOf, type Term } from "../search/query.ts";
import { relatedTo, subjectOf } from "../search/similar.ts";
import { inOrder, selectNumbers } from "../sql.ts";
import { clipLine } from "../text/clip.ts";
import { type Line, outline } from "../text/outline.ts";
import { fold, tokensOf } from "../text/tokens.ts";
import { fieldLines } from "./document.ts";
import { splitFrontMatter } from "./front-matter.ts";
import { privacyTest } from "./privacy.ts";
import { weigh, type Word } from "./question-words.ts";
import { asPlainMarkdown } from "./syntax.ts";

/** Something to argue or answer from. Give it to a model with `evidenceQuote`, which keeps its mark. */
export type Source = Unnumbered & { private?: boolean };

const QUESTION_READ = 2000;
const PASSAGE = 900;
const PIECES = new RegExp(String.raw`[^]{1,${PASSAGE}}(?:\s|$)|[^]{1,${PASSAGE}}`, "gu");
const PAGES = { ranked: 300, read: 12, characters: 1_000_000 };
const FOR_EACH_PAGE = { weighed: 8, kept: 3 };
/** A passage needs this share of the question's weight, and of the best passage's score. */
const ENOUGH = 1 / 3;

interface Passage {
  /** Those that it stands under, the outermost first. */
  headings: string[];
  anchor: string;
  text: string;
}

/** The best first. The question's first line is taken for its subject. */
export async function findPassages(
  r: Reader,
  question: string,
  { limit, withPrivate = false }: { limit: number; withPrivate?: boolean },
): Promise<Source[]> {
  const asked = question.slice(0, QUESTION_READ);
  const words = await weigh(r, asked);
  if (words.length === 0) return [];
  const match = words.map(({ term }) => matchOf(term)).join(" OR ");
  const seqs = await selectNumbers(
    r,
    sql`SELECT rowid AS n FROM WikiText(${match}) ORDER BY bm25(WikiText, 4, 2, 1), rowid LIMIT ${PAGES.ranked}`,
  );
  const isPrivate = await privacyTest(r);
  const ranked = await r.db.wikiFile.findMany({
    where: { seq: { in: seqs } },
    select: { seq: true, path: true, title: true, private: true },
  });
  const pages = inOrder(seqs, ranked).filter((page) => withPrivate || !isPrivate(page));

  const subject = subjectOf(asked.split("\n", 1).join(), asked);
  const whole = words.reduce((sum, { weight }) => sum + weight, 0);
  const found: { source: Source; score: number }[] = [];
  let read = 0;
  for (const page of pages.slice(0, PAGES.read)) {
    if (read > PAGES.characters) break;
    const { text } =
      (await r.db.wikiFile.findUnique({ where: { seq: page.seq }, select: { text: true } })) ?? {};
    read += text?.length ?? 0;
    const bearing = bestOf(page, text ?? "", words).filter(
      ({ title, text, covered }) =>
        covered >= whole * ENOUGH || relatedTo(subject, [text], () => subjectOf(title, text)).length > 0,
    );
    for (const { title, anchor, text, score } of bearing.slice(0, FOR_EACH_PAGE.kept)) {
      const source = {
        kind: "wiki",
        postId: null,
        path: page.path,
        anchor,
        title,
        text,
      } as const;
      found.push({ source: isPrivate(page) ? { ...source, private: true } : source, score });
    }
  }
  const best = Math.max(...found.map(({ score }) => score));
  return found
    .filter(({ score }) => score >= best * ENOUGH)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ source }) => source);
}

function bestOf(
  page: Pick<WikiFile, "title" | "path">,
  file: string,
  words: Word[],
): { title: string; anchor: string; text: string; covered: number; score: number }[] {
  const weightOf = (has: (term: Term) => boolean): number =>
    words.reduce((sum, { term, weight }) => sum + (has(term) ? weight : 0), 0);
  const weightIn = (text: string): number => {
    const tokens = tokensOf(text.normalize());
    return weightOf((term) => findTerm(term, tokens).length > 0);
  };
  // Splitting a long page into words is slow, so its letters first say which passages are worth that.
  const promiseOf = ({ headings, text }: Passage): number => {
    const letters = fold(headings.join() + text);
    return weightOf((term) => term.some(({ words }) => letters.includes(words[0]?.text ?? "")));
  };
  return passagesOf(file, page.title)
    .map((passage) => ({ passage, promise: promiseOf(passage) }))
    .sort((a, b) => b.promise - a.promise)
    .slice(0, FOR_EACH_PAGE.weighed)
    .map(({ passage: { headings, anchor, text } }) => {
      const title = [...new Set([page.title, ...headings])].join(" › ");
      const covered = weightIn(`${page.path}\n${title}\n${text}`);
      return {
        title,
        anchor,
        text,
        covered,
        score: covered + weightIn(text) / 2 + weightIn(headings.join("\n")) / 4,
      };
    })
    .sort((a, b) => b.score - a.score);
}

/**
 * As plain text. None runs past a heading. A heading or a title with nothing under it is itself the text. The front
 * matter comes last, so that it loses a tie.
 */
function passagesOf(file: string, title: string): Passage[] {
  const matter = splitFrontMatter(file);
  const passages: Passage[] = [];
  let open: Passage = { headings: [], anchor: "", text: "" };
  const begin = (headings: string[], anchor: string = ""): void =>
    void passages.push((open = { headings, anchor, text: "" }));
  const add = (line: string): void => {
    for (const piece of line.match(PIECES) ?? []) {
      if (open.text.length + piece.length > PASSAGE) begin(open.headings, open.anchor);
      open.text = `${open.text}\n${piece}`.trim();
    }
  };
  begin([]);
  const lines = outline(asPlainMarkdown(matter.body), { addresses: false });
  if (lines.length === 0) add(title);
  const slugger = new GithubSlugger();
  let above: Line[] = [];
  for (const [i, line] of lines.entries()) {
    if (line.kind === "heading") {
      above = [...above.filter((outer) => levelOf(outer) < levelOf(line)), line];
      begin(
        above.map(({ text }) => clipLine(text, LIMITS.title)),
        slugger.slug(line.text),
      );
    }
    if (line.kind !== "heading" || levelOf(lines[i + 1]) <= levelOf(line)) add(line.text);
  }
  begin([]);
  for (const [name, value] of fieldLines(matter))
    if (!/^(?:title|private)$/i.test(name)) add(`${name}: ${value}`);
  return passages.filter(({ text }) => text);
}

/** Text lies deeper than any heading, and the end of the page closes them all. */
function levelOf(line: Line | undefined): number {
  return !line ? 0 : line.kind === "heading" ? (line.number ?? 1) : Infinity;
}
