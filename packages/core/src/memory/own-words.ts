// What is worth noting in a message from the owner. These are rules of thumb, which would rather keep than lose.
import { CODE } from "../text/outline.ts";
import { sentencesOf } from "../text/sentences.ts";

const CODE_SPANS = new RegExp(CODE, "g");

/** What the owner quotes or pastes as a block was written by someone else, such as a model or a log. */
export function withoutQuotations(message: string): string {
  return message
    .replace(CODE_SPANS, (code) => (code.startsWith("```") ? "" : code))
    .replace(/^(?:```|~~~)[^]*?(?:^~~~|(?![^]))/gm, "")
    .replace(/^ {0,3}>.*/gm, "");
}

const SMALL_TALK =
  /^(?:(?:hi|hello|hey|there|thanks|thank you|ok|okay|great|good|morning|got it|bye|yes|no|sure|please|안녕\S*|고마워\S*|고맙\S*|감사\S*|알겠\S*|좋아요?|네|응)(?![\p{L}\d])|[^\p{L}\d])*$/iu;
const ASKS =
  /[?？]\W*$|(?:[니을할일]까요?|나요|뭐야|뭐지|어때요?|(?:알려|보여|찾아|만들어|보내|(?:설명|요약|확인|실행|작성|제안)해) ?(?:줘요?|주세요))[.!]?$/;
/** To look something up, or to do something once. */
const REQUEST =
  /^(?:please )?(?:show|list|tell me|explain|summari[sz]e|describe|look up|search|find|re-?run|retry|consult|(?:ask|check|read|run|draft|propose|write|send|post|create) (?:an?|the|me|it|this|that))\b/i;
const QUESTION_WORD = /^(?:what|why|how|who|which|when|where)\b/i;
const AUXILIARY = /^(?:is|are|was|were|do|does|did|can|could|should|would|will|has|have|if)\b/i;
/** A question can still tell: "Given that we have no staff, …", "Can you always use euros?" */
const TELLS =
  /\b(?:given|remember|know that|in mind|always|never|from now on|because|now that)\b|^since\b|[인은는]데[ ,]|니까[ ,]|기억해|앞으로|항상|절대/i;

function onlyAsks(sentence: string): boolean {
  if (TELLS.test(sentence)) return false;
  const [clause = "", ...rest] = sentence.split(/[,;:] | [-–—] /);
  const asksFirst = [REQUEST, QUESTION_WORD, AUXILIARY, ASKS].some((form) => form.test(clause));
  // "We have 200 a month, what should go?"
  if (rest.length > 0 && !asksFirst && clause.split(" ").length >= 3) return false;
  // People leave out the question mark, but "When we hire, prefer juniors" is no question.
  return (
    ASKS.test(sentence) ||
    REQUEST.test(sentence) ||
    (QUESTION_WORD.test(sentence) && !/[\d,.!]/.test(sentence))
  );
}

/** Most of a chat is questions, which would crowd out the few facts. */
export function statementsIn(message: string): string {
  return sentencesOf(withoutQuotations(message))
    .filter((sentence) => !SMALL_TALK.test(sentence) && !onlyAsks(sentence))
    .join(" ");
}
