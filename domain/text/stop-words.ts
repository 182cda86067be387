import { ara, deu, fra, hin, ita, jpn, kor, nld, por, rus, spa, tha, zho } from 'stopword';

const ENGLISH: ReadonlySet<string> = new Set(
  `a about above across after again against all also although am among an and another any are aren't around as at be
  because been before being below between both but by can can't cannot could couldn't did didn't do does doesn't doing
  don't down during each either else even ever every few for from had has hasn't have haven't having he her here hers
  herself him himself his how however i if in into is isn't it its itself just let many may me might more most much must
  my myself neither no nor not of off on once only onto or other others our ours out over own per same shall she should
  since so some such than that the their theirs them themselves then there therefore these they this those though through
  thus to too toward towards under until up upon us very was wasn't we were weren't what when where whereas whether which
  while who whom whose why will with within without won't would yet you your yours yourself`.split(/\s+/),
);

// The library's Spanish list lacks question words and most forms of "ser".
const MORE_SPANISH = `al como cuál cuáles cuándo cómo del dónde entre es esta estas este estos está están fue ha han las
  los más no o para por qué quién se según ser sobre son su sus un una y`.split(/\s+/);

const SPANISH = [...spa, ...MORE_SPANISH];
const OTHER_LANGUAGES = [SPANISH, fra, por, deu, ita, nld, rus, ara, hin, jpn, zho, kor, tha].map(
  (words) => new Set(words),
);

/**
 * The stop words of the language that fits best. One list for all would lose the English "war", "son" and "die",
 * so another language needs a clear lead, or words outside ASCII.
 */
export function stopWordsFor(words: string[]): ReadonlySet<string> {
  const sample = words.slice(0, 300);
  const hits = (list: ReadonlySet<string>): number => sample.filter((word) => list.has(word)).length;
  let best = ENGLISH;
  let bestHits = hits(ENGLISH) + (sample.some((word) => /\P{ASCII}/u.test(word)) ? 0 : 1);
  for (const list of OTHER_LANGUAGES) {
    const listHits = hits(list);
    if (listHits > bestHits) [best, bestHits] = [list, listHits];
  }
  return best;
}
