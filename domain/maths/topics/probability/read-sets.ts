// Reads facts in the notation P(A ∩ B′) = 0.2 and n(A) = 12.
import { itemsOf, quoted, Unread } from '../../text/prose.js';
import { joined, joinedParts, unbracketed } from './read-event.js';

const MEASURE = String.raw`\b(Pr?|n) ?\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)`;
const NAME = String.raw`(?!(?:and|or|not)\b)[A-Za-z_]\w*`;
const NAMES = `(${NAME}(?:, ${NAME})*,? and ${NAME})`;
const IDLE =
  /^(?:[\s.,;:?]|\b(?:if|given|that|it|is|and|with|where|such|suppose|let|then|for|2|events?|are|be|sets|the|have|probabilities)\b)*$/i;

const nameFor = (name: string): string => quoted(name.replaceAll('_', ' '));

function eventFor(words: string): string | undefined {
  const text = words.trim();
  const split = joinedParts(text);
  if (split) return joined(split.word, split.parts.map(eventFor));
  const [, before, after] = /^not (.+)$|^(.+?) ?(?:'|’|\^c|\^C)$/.exec(text) ?? [];
  const inner = before ?? after;
  if (inner) return joined('not', [eventFor(inner)]);
  const bracketed = unbracketed(text);
  return bracketed ? eventFor(bracketed) : new RegExp(`^${NAME}$`).test(text) ? nameFor(text) : undefined;
}

function measureFor(letter = '', inside = ''): string | undefined {
  if (letter === 'n' && /^[USξε]$/.test(inside.trim())) return 'members()';
  const spelt = inside.replace(/ ?(?:∩|\\cap\b| AND ) ?/g, ' and ').replace(/ ?(?:∪| OR | U ) ?/g, ' or ');
  const events = spelt.split(/\|| given /).map(eventFor);
  return events.every(Boolean) && events.length <= (letter === 'n' ? 1 : 2)
    ? `${letter === 'n' ? 'members' : 'P'}(${events.join(', ')})`
    : undefined;
}

const chanceFor = (value = '', percent = ''): string =>
  percent ? String(Number((Number(value) / 100).toPrecision(12))) : value;

type Reading = { facts: string[]; ask: string; isPercent: boolean };

/** "The probability that it rains is 0.3. Find the probability that it does not rain": the same words, and a "not". */
export function readComplement(text: string): Reading | undefined {
  const pattern =
    /^(?:if )?the probability (?:of|that) ([^.,]+) is (\d*\.?\d+(?:\/\d+)?)( ?%)?[.,] (?:find|work out|write down|calculate|what is) the probability (?:of|that) ([^.,]+?)[.?]?$/i;
  const [, event = '', value, percent, asked = ''] =
    pattern.exec(text.replace(/won't/g, 'will not').replace(/n't\b/g, ' not')) ?? [];
  const gist = (words: string): string =>
    words
      .toLowerCase()
      .replace(/\b(?:not|do|does|will|an?|the|occur\w*|happen\w*)\b|(?:e?s|e|ing)\b/g, '')
      .replace(/ +/g, ' ')
      .trim();
  const isPlain =
    !/\b(?:not?|and|or|all|some\w*|any\w*|every\w*|each|both|least|most|given|if|when|who|which|that|always|\d+)\b/i.test(
      event,
    );
  if (!value || !isPlain || asked.match(/\bnot\b/g)?.length !== 1 || gist(event) !== gist(asked)) return undefined;
  return { facts: [`P("A") = ${chanceFor(value, percent)}`], ask: 'P(not("A"))', isPercent: !!percent };
}

export function readSets(text: string): Reading | undefined {
  const unread = new Unread(text);
  const givens = unread
    .takeAll(new RegExp(`${MEASURE} ?= ?\\(?(\\d*\\.?\\d+(?:/\\d+)?)\\)?( ?%)?`, 'g'))
    .map(([, letter, inside, value, percent]) => {
      const measure = measureFor(letter, inside);
      return measure && `${measure} = ${chanceFor(value, percent)}`;
    });
  if (givens.length === 0 || !givens.every((given) => given !== undefined)) return undefined;
  const relations = unread
    .takeAll(
      new RegExp(
        `${NAMES} (?:are|be) (?:2 |3 )?(independent|mutually exclusive|disjoint)|(independent|mutually exclusive|disjoint) events,? ${NAMES}`,
        'gi',
      ),
    )
    .map(
      ([, before, kind, otherKind, after]) =>
        `${/^i/i.test(kind ?? otherKind ?? '') ? 'independent' : 'exclusive'}(${itemsOf(before ?? after ?? '')
          .map(nameFor)
          .join(', ')})`,
    );
  const [, size] = unread.take(/a group has (\d+) members/i) ?? [];
  unread.take(/1 member is chosen at random/i);
  const [asked, letter, inside] =
    unread.take(
      new RegExp(
        `(?:find|calculate|work out|determine|compute|evaluate|what is)(?: the value of)? (?:${MEASURE}|the number of members)`,
        'i',
      ),
    ) ?? [];
  const [, trials, expected] = unread.take(/in (\d+) trials, how many times would you expect ([^?]+)/i) ?? [];
  const ask = expected
    ? eventFor(expected)?.replace(/.+/, `expected($&, ${trials})`)
    : letter
      ? measureFor(letter, inside)
      : asked && 'members()';
  unread.take(/\b[A-Z](?:, [A-Z])? and [A-Z]\b/);
  const facts = [...(size ? [`members() = ${size}`] : []), ...givens, ...relations];
  return ask && !(asked && expected) && IDLE.test(unread.text)
    ? { facts, ask, isPercent: text.includes('%') }
    : undefined;
}
