// Korean joins its grammar to its words. These are rules of thumb, with no dictionary behind them.

const PARTICLE = /(?<=[가-힣]{2}|[A-Za-z\d])(?:에서|에게|으로|부터|까지|[을를은는이가의에로와과])$/;
/** What makes a noun a verb: 백업합니다, 도입해야, 이전할지. */
const DOING =
  /(?<=..)(?:하[다는고기면자여지]|하려.*|해[야서요도]?|했.*|할(?:까.*|지)?|합[니시].*|[한된]다|되는|될.*|됩.*|됐.*|입니.*|인가.*|일까.*)$/;
const VERB = /(?:[세까나어아네에예]요|니다|[는한된린]다|까|는데|지만|면서|[어아]야|^.[을를은는]|^것.*)$/;
/** As in 바꿀지, where the ending begins inside the syllable before it. */
const WHETHER = new RegExp(`${"ᆯ지".normalize("NFD")}$`);

export function withoutParticle(word: string): string {
  return word.replace(PARTICLE, "");
}

/** The noun in a word, or null if it is a verb. */
export function nounOf(word: string): string | null {
  if (DOING.test(word)) return word.replace(DOING, "");
  return VERB.test(word) || WHETHER.test(word.normalize("NFD")) ? null : withoutParticle(word);
}
