// What is worth noting in a message from the owner, by rules of thumb. A note enters the instructions of later
// prompts, so an errand or someone else's text does more harm there than a fact that is missed.
import { LOG_LINE } from "../text/log-line.ts";
import { CODE } from "../text/outline.ts";
import { sentencesOf } from "../text/sentences.ts";

const CODE_SPANS = new RegExp(CODE, "g");
const MAIL_LINE =
  /^(?:(?:From|보낸 ?사람) ?:|Subject:|Dear |-+ ?(?:Forwarded|Original) |On .{1,200} wrote:)/m;

/** What the owner quotes or pastes was written by someone else. Nothing marks the end of a log or a mail. */
export function withoutQuotations(message: string): string {
  const unquoted = message
    .replace(CODE_SPANS, (code) => (code.startsWith("```") ? "" : code))
    .replace(/^(?:```|~~~)[^]*?(?:^~~~|(?![^]))/gm, "")
    .replace(/^ {0,3}>.*/gm, "");
  return [LOG_LINE, MAIL_LINE].reduce((text, start) => text.split(start, 1).join(""), unquoted);
}

const SMALL_TALK =
  /^(?:(?:hi|hello|hey|there|thanks|thank you|ok|okay|great|good|nice|cool|perfect|work|job|morning|got it|i see|never mind|that(?:['’]s| is)|right|wrong|bye|yes|no|sure|please|안녕\p{L}*|고마워\p{L}*|고맙\p{L}*|감사\p{L}*|알겠\p{L}*|좋아요?|네|응)(?![\p{L}\d])|[^\p{L}\d])*$|^[\p{sc=Latin}\p{sc=Hangul}]+[.!~]*$/iu;
const ASKS = /[?？]\W*$|(?:[을할일]까요?|[습입합됩]니까|나요|뭐야|뭐지|어때요?)[.!]?$/;
const QUESTION_WORD = /^(?:what|why|how|who|which|when|where)\b/i;
const AUXILIARY = /^(?:is|are|was|were|do|does|did|can|could|should|would|will|has|have|if)\b/i;
/** It is meant to last, even as a question or an order: "Can you always use euros?" */
const STANDING =
  /\b(?:remember|in mind|always|never|from now on|whenever)\b|^(?:if|when) (?!is|did|was|will|do).*, .*[^?]$|기억해|앞으로|항상|절대|지 ?[마말]/i;
/** A question can still tell: "Given that we have no staff, …" */
const GIVES_REASON = /\b(?:given|know that|because|now that)\b|^since\b|[인은는]데[ ,]|니까[ ,]/i;

const CLAUSE_END = /(?<=[,;:] | [-–—] |[인은는]데 |니까 )/;
const LEAD_IN =
  /^(?:(?:ok|okay|yes|so|and|now|then|just|also|please|(?:can|could|would|will) you|i (?:need|want) you to|let['’]s) )+/i;
/** To look something up, or to do something once. */
const ERRAND =
  /^(?:show|list|tell|give|explain|summari[sz]e|translate|describe|look|search|find|re-?run|retry|try|restart|start|stop(?! \w+ing)|pause|resume|cancel|delete|remove|fix|add|open|close|turn|consult|ask|check|read|run|draft|propose|write(?! in)|send|post|create|notify|approve|reject|go|do (?:it|that|so))\b|(?:줘요?|주세요|주십시오|줄래요?|봐요?|하세요|해라|돌려|(?:실행|삭제|확인|중지|취소|시작)해|부탁\S*)[.!?~]*$/i;
/** Any other verb gives itself away by its object: "Ping the host". These words do not, or set something that lasts. */
const VERB_AND_OBJECT =
  /^(?!(?:use|prefer|avoid|keep|assume|make|raise|lower|cap|note|not?|in|on|at|for|by|of|as|if|when|since|given|after|before|until|and|but|so|now|all|only|today|actually)\b)[a-z]+(?<!s|ly|ed) (?:the|an?|my|our|me|it|this|that|them)\b/i;
/** "Search ads cost 50" and "Open source is our market" only begin like errands. */
const SUBJECT_AND_VERB =
  /^\S+ (?:(?!the |an? |what |who |it |that |this |if )\S+ )?(?:is|are|was|were|has|costs?) /i;

function isErrand(clause: string): boolean {
  const bare = clause.replace(/[,;: –—-]+$/, "").replace(LEAD_IN, "");
  return (ERRAND.test(bare) || VERB_AND_OBJECT.test(bare)) && !SUBJECT_AND_VERB.test(bare);
}

function withoutErrand(sentence: string): string {
  const clauses = sentence.split(CLAUSE_END);
  const errand = clauses.findIndex(isErrand);
  if (errand < 0) return sentence;
  return clauses
    .slice(0, errand)
    .join("")
    .replace(/[,;: –—-]+$/, "");
}

function onlyAsks(sentence: string): boolean {
  if (GIVES_REASON.test(sentence)) return false;
  const [clause = "", ...rest] = sentence.split(/[,;:] | [-–—] /);
  const asksFirst = [QUESTION_WORD, AUXILIARY, ASKS].some((form) => form.test(clause));
  // "We have 200 a month, what should go?"
  if (rest.length > 0 && !asksFirst && clause.split(" ").length >= 3) return false;
  // People leave out the question mark.
  return ASKS.test(sentence) || (QUESTION_WORD.test(sentence) && !/[\d,.!]/.test(sentence));
}

function tells(sentence: string): boolean {
  return !SMALL_TALK.test(sentence) && (STANDING.test(sentence) || !onlyAsks(sentence));
}

/** A comment is noted whole, unless it only thanks or asks. */
export function wordsOfComment(comment: string): string {
  const own = withoutQuotations(comment);
  return sentencesOf(own.replace(/@\S+/g, "")).some(tells) ? own : "";
}

/** What comes after it is someone else's: "What does this mean? …", "Got this from Ash: …" */
const INTRODUCES =
  /(?<!remember |note )(?:\b(?:this(?! (?:week|month|quarter|year))|these|following|below|e-?mail|log|says|wrote)\b|이거|이게|아래|메일|로그)[^.\n]{0,60}(?:[?？]|:\s|줘|주세요)/i;
/** More than people type into a chat, unless as a list. */
const TYPED = { lines: 2, length: 600 };

/** Most of a chat is questions and errands, which would crowd out the few facts. */
export function statementsIn(message: string): string {
  const own = withoutQuotations(message);
  const lines = own.split("\n").filter((line) => /^\s*(?![-*•] |\d+[.)] )\S/.test(line));
  if (lines.length > TYPED.lines || own.length > TYPED.length) return "";
  const sentences = sentencesOf(own);
  const pasted = sentences.findIndex((sentence) => INTRODUCES.test(`${sentence} `));
  return sentences
    .slice(0, pasted < 0 ? undefined : pasted)
    .map((sentence) => (STANDING.test(sentence) ? sentence : withoutErrand(sentence)))
    .filter(tells)
    .join(" ");
}
