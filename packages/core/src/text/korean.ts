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

/** Each way to part a run into two words of at least two syllables. */
export function splitsOf(word: string): string[][] {
  if (!/^[가-힣]{4,12}$/.test(word)) return [];
  return Array.from({ length: word.length - 3 }, (_, i) => [word.slice(0, i + 2), word.slice(i + 2)]);
}

const SHORT_PARTICLES = ["은", "는", "이", "가", "을", "를"];
/** One syllable and a particle, unless it is a common verb or pronoun. */
const SHORT_NOUN =
  /(?<![가-힣])(?![하되있없같않많좋받가오쓰드나저이그것거건때수])[가-힣](?=[은는을를](?![가-힣]))/g;

/** Nouns of one syllable, as in 쌀은, which `nounOf` takes for verbs. Each is given with every particle. */
export function shortNounsOf(text: string): string[][] {
  return [...new Set(text.normalize().match(SHORT_NOUN))].map((noun) =>
    SHORT_PARTICLES.map((particle) => noun + particle),
  );
}
