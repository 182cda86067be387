// A plain problem about solids as a spec.
import { type Amount, commonUnit, inUnit, need, reader, specOf, unitIn, type Wording } from '../../formulas/scan.js';
import type { FigureSpec } from '../../spec.js';
import { type Clauses, clausesOf, type Reference } from './clauses.js';
import { MEASURES, type MeasureName } from './measures.js';
import { bySize, type Given, objectOf, ownWords } from './own-words.js';
import { type Mention, PHRASES, type Relation } from './phrases.js';
import { verticesIn } from './read-vertices.js';

const WHOLE = 'T';
const OF_WHOLE: Record<string, MeasureName> = {
  volume: 'volume',
  capacity: 'capacity',
  surfaceArea: 'surfaceArea',
  totalArea: 'surfaceArea',
  totalHeight: 'height',
  height: 'height',
};
const ORDERS = [
  ['smaller', 'larger'],
  ['first', 'second'],
];
const STACKING = ['cuboid', 'cube', 'prism', 'cylinder', 'hemisphere', 'cone', 'pyramid'];

/** "Two similar cones" are two solids, which the problem may go on to call the smaller and the larger. */
function pairedSolids({ solids }: Clauses): Mention[] {
  const group = solids.find(({ isPlural }) => isPlural);
  const members = solids.filter(({ isPlural }) => !isPlural);
  const order = ORDERS.find((names) => members.some(({ name = '' }) => names.includes(name)));
  if (!group && !order) return solids;
  const { word, detail } = need(solids.find((solid) => solid.word !== 'solid') ?? group ?? members[0]);
  need(solids.every((solid) => solid.word === word || solid.word === 'solid' || solid.word === 'prism'));
  const names = order ?? (members.length === 2 ? members.map(({ name }) => name) : ['A', 'B']);
  need(members.every(({ name }) => name && names.includes(name)));
  return names.map((name) =>
    Object.assign(members.find((member) => member.name === name) ?? { is: 'solid' as const }, { word, detail, name }),
  );
}

function compositeOf({ relations }: Clauses, solids: Mention[]): { how: string; parts: Mention[] } | undefined {
  const has = (...marks: string[]): boolean => [...relations].some((mark) => marks.includes(mark));
  if (!has('joined', 'on', 'under', 'capped', 'cutFrom', 'cutThrough', 'less')) return undefined;
  const [first, second] = [need(solids[0]), need(solids.length === 2 && solids[1])];
  if (has('cutFrom', 'cutThrough', 'less'))
    return { how: 'removed', parts: has('less') ? [first, second] : [second, first] };
  need(solids.every(({ word }) => STACKING.includes(word)));
  if (has('capped')) return { how: 'joined', parts: [second, need(first.word === 'cylinder' && first), second] };
  if (has('on', 'under')) return { how: 'joined', parts: has('on') ? [second, first] : [first, second] };
  return { how: 'joined', parts: solids.toSorted((a, b) => STACKING.indexOf(a.word) - STACKING.indexOf(b.word)) };
}

function specFrom(clauses: Clauses, wording: Wording): FigureSpec {
  const { relations, notes, multiples, proportions, shared } = clauses;
  const asked = need(clauses.ask);
  const solids = pairedSolids(clauses);
  const composite = compositeOf(clauses, solids);
  const isOneShape = ['sphere', 'cube', 'hemisphere'].some((word) => solids.every((solid) => solid.word === word));
  const [isSimilar, isLone, isBySize] = [
    relations.has('similar') || (proportions.length > 0 && isOneShape),
    solids.length === 1,
    solids[0]?.name === 'smaller',
  ];
  need(isLone ? !isSimilar && !relations.has('melted') && shared.length === 0 : solids.length === 2);
  // Two solids with nothing to tie them, such as a cube and "a hole", have not been understood.
  need(
    isLone ||
      !!composite ||
      isSimilar ||
      relations.has('melted') ||
      asked.isRatio ||
      shared.length + multiples.length > 0,
  );
  const nameOf = (solid: Mention): string =>
    /^[A-Z]$/.test(solid.name ?? '') ? (solid.name ?? '') : isLone ? 'S' : 'AB'.charAt(solids.indexOf(solid));
  const [first, second = first] = [need(solids[0]), solids[1]];
  const space = isLone ? verticesIn(clauses, first) : undefined;
  need(!!space || notes.every(({ is }) => is === 'unit'));
  const isStated = ({ word }: Reference): boolean => word.includes('(') || word === 'scale';
  const isOfWhole = ({ word, owner }: Reference): boolean =>
    !!composite && !!OF_WHOLE[word] && (owner === 'whole' || word === 'totalHeight' || (!owner && word !== 'height'));

  const givensOf = (solid: Mention): Given[] =>
    clauses.givens.flatMap((given) => {
      const { owner, word, amounts } = given;
      if (isStated(given) || isOfWhole(given)) return [];
      if (isLone || typeof owner === 'object') return isLone || owner === solid ? [given] : [];
      if (amounts.length === 2 && !composite)
        return [{ ...given, amounts: [need((isBySize ? bySize(amounts) : amounts)[solids.indexOf(solid)])] }];
      return need(!isSimilar && (owner === 'all' || (!!composite && /^(?:radius|diameter)$/.test(word)))) && [given];
    });
  const references = [asked, ...multiples.flatMap(({ left, right }) => [left, right])];
  const parts = new Map(
    solids.map((solid) => [
      solid,
      ownWords(
        solid,
        givensOf(solid),
        references.filter(({ owner }) => isLone || owner === solid),
      ),
    ]),
  );
  const measureOn = (solid: Mention, reference: Reference): string =>
    `${need(parts.get(solid)).measureOf(reference)}(${nameOf(solid)})`;
  const termOf = (reference: Reference): string => {
    if (isStated(reference))
      return (
        need(reference.word.startsWith('scale(') ? isSimilar : reference.word !== 'scale' && !!space) && reference.word
      );
    return isOfWhole(reference)
      ? `${OF_WHOLE[reference.word]}(${WHOLE})`
      : measureOn(need(isLone ? first : typeof reference.owner === 'object' && reference.owner), reference);
  };
  const onBoth = (word: string): string[] =>
    [first, second].map((solid) => measureOn(solid, { word, owner: solid, isOfFace: false }));

  const units = notes.flatMap((note) => (note.is === 'unit' ? note : []));
  const wanted =
    units.find(({ isOfAll }) => !isOfAll) ??
    (wording.nearest && !/^deg/.test(wording.nearest) ? unitIn(wording.nearest) : {});
  const amounts = clauses.givens.flatMap((given) => given.amounts);
  const stated = commonUnit(
    amounts.filter(({ unit }) => unit !== '°'),
    units.find(({ isOfAll }) => isOfAll)?.unit,
  );
  const unit = wanted.unit && wanted.unit !== 'L' && amounts.every((amount) => amount.unit) ? wanted.unit : stated;
  need(!wanted.unit || wanted.unit === 'L' || wanted.unit === unit);
  const powerOf = (term: string): number =>
    /^(?:\w*[aA]ngle|scale)\(/.test(term) ? 0 : MEASURES[term.slice(0, term.indexOf('(')) as MeasureName].power;
  const inLitres = (term: string, isLitres: boolean): string =>
    term.replace(/^(?:volume|capacity)/, isLitres ? 'capacity' : 'volume');
  const fact = (term: string, amount: Amount): string =>
    need((amount.power ?? powerOf(term)) === powerOf(term)) &&
    `${inLitres(term, amount.unit === 'L')} = ${need(amount.unit === '°' ? amount.number : inUnit(amount, unit))}`;

  const facts = [
    ...solids.flatMap((solid) =>
      need(parts.get(solid)).givens.map(({ measure, amount }) => fact(`${measure}(${nameOf(solid)})`, amount)),
    ),
    ...clauses.givens
      .filter((given) => isStated(given) || isOfWhole(given))
      .map((given) => {
        const amount = need(given.amounts.length === 1 && given.amounts[0]);
        return given.word === 'scale'
          ? need(isBySize && Number(amount.number) > 1) && `scale(A, B) = ${amount.number}`
          : fact(termOf(given), amount);
      }),
    ...multiples.map(
      ({ left, factor, right }) => `${termOf(left)} = ${factor === '1' ? '' : `${factor}*`}${termOf(right)}`,
    ),
    ...[...shared, ...(relations.has('melted') ? ['volume'] : [])].map((word) => onBoth(word).join(' = ')),
    ...proportions.map(({ word, parts: numbers }) => {
      const [a, b] = isBySize ? numbers.toSorted((x, y) => +x - +y) : numbers;
      return (
        need(isSimilar) &&
        (word === 'scale'
          ? `scale(${nameOf(first)}, ${nameOf(second)}) = ${b}/${a}`
          : `${onBoth(word).join('/')} = ${a}/${b}`)
      );
    }),
  ];
  const measured = [...new Set(facts)]
    .map((each) => each.split(' = '))
    .filter(([, value = '']) => !value.includes(')'))
    .map(([left]) => left);
  need(new Set(measured).size === measured.length);
  const hasWidth = (solid: Mention): boolean =>
    facts.some((each) =>
      new RegExp(`(?:radius|diameter|circumference|side|length|width)\\(${nameOf(solid)}\\)`).test(each),
    );
  if (composite?.how === 'joined' && !solids.every(hasWidth)) {
    // Solids that are said to be joined, with one width between them, fit exactly.
    const { section } = need(parts.get(first)).kind;
    need(section === parts.get(second)?.kind.section);
    facts.push(
      ...(section === 'rectangle' ? ['length', 'width'] : [section === 'circle' ? 'radius' : 'side']).map((word) =>
        onBoth(word).join(' = '),
      ),
    );
  }
  if (relations.has('cutThrough') && !facts.some((each) => each.startsWith(`height(${nameOf(first)})`))) {
    facts.push(need(/^(?:cube|cylinder)$/.test(second.word)) && onBoth('height').join(' = '));
  }

  // "The volume of a cylinder topped by a cone" is that of both; that of "a cone cut from a cylinder" is not.
  const isOfBoth = asked.isIntroduced && ['under', 'capped', 'less'].some((mark) => relations.has(mark as Relation));
  const goal: Reference = composite && isOfBoth ? { ...asked, owner: 'whole' } : asked;
  need(!composite || isOfWhole(goal) || !/volume|Area|capacity/.test(goal.word));
  need(composite?.how !== 'removed' || goal.word !== 'capacity');
  const pair = asked.other
    ? [termOf(goal), termOf({ ...goal, owner: asked.other })]
    : asked.isRatio && need(!isLone) && onBoth(asked.word);
  let ask = pair ? `ratio(${pair.join(', ')})` : termOf(goal);
  need(!!pair || (wanted.power ?? powerOf(ask)) === powerOf(ask) || (wanted.power === 1 && !!wording.nearest));
  if (!pair)
    ask = inLitres(
      ask,
      wanted.unit === 'L' || (!wanted.unit && asked.word === 'capacity' && !!unit && /m$/.test(unit)),
    );
  const speaksOfArea = [ask, ...facts].some((each) => each.includes('surfaceArea'));
  if (relations.has('open') && speaksOfArea)
    ask =
      need(isLone && ask.startsWith('surfaceArea') && !!parts.get(first)?.kind.measures.includes('openArea')) &&
      ask.replace('surface', 'open');
  else
    need(
      !speaksOfArea ||
        relations.has('closed') ||
        asked.word === 'totalArea' ||
        !solids.some(({ isContainer }) => isContainer),
    );

  const objects = [
    ...solids.map((solid) => objectOf(solid, nameOf(solid))),
    ...(composite ? [`${composite.how}(${WHOLE}, ${composite.parts.map(nameOf).join(', ')})`] : []),
    ...(space ? [`vertices(S, ${space.join(', ')})`] : []),
  ];
  const similar = isSimilar ? [`similar(${nameOf(first)}, ${nameOf(second)})`] : [];
  return specOf(wording, objects, [...similar, ...new Set(facts)], ask, unit);
}

export const readSolids = reader(PHRASES, (tokens, wording) => specFrom(clausesOf(tokens), wording));
