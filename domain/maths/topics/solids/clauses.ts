// What a problem's phrases say: its solids, each measure that it gives, and the one that it asks for.
import { type Amount, need } from '../../formulas/scan.js';
import type { Mention, Relation, Token } from './phrases.js';

export interface Reference {
  word: string;
  /** `all` is each of several solids. Undefined where the problem does not say. */
  owner: Mention | 'whole' | 'all' | undefined;
  /** Whether it follows a description of the base or cross-section. */
  isOfFace: boolean;
}

export interface Clauses {
  solids: Mention[];
  relations: Set<Relation>;
  givens: (Reference & { amounts: Amount[] })[];
  multiples: { left: Reference; factor: string; right: Reference }[];
  proportions: { word: string; parts: [string, string] }[];
  shared: string[];
  ask?: Reference & { isRatio: boolean; other?: Reference['owner']; isIntroduced: boolean };
  /** The phrases that stand alone. */
  notes: Token[];
}

const RELATIONS = [
  'similar',
  'melted',
  'joined',
  'on',
  'under',
  'capped',
  'cutFrom',
  'cutThrough',
  'less',
  'closed',
  'open',
];
const isRelation = (mark: string): mark is Relation => RELATIONS.includes(mark);

class Reader {
  readonly found: Clauses = {
    solids: [],
    relations: new Set(),
    givens: [],
    multiples: [],
    proportions: [],
    shared: [],
    notes: [],
  };
  private subject: Reference['owner'];
  private isOfFace = false;
  private isAsking = false;

  constructor(private readonly tokens: Token[]) {
    for (let token = tokens[0]; token; token = tokens[0]) {
      if (token.is === 'measure' || token.is === 'ratio') this.measures();
      else if (token.is === 'amount') this.amountFirst();
      else this.single(token);
    }
  }

  private take<Is extends Token['is']>(is: Is): (Token & { is: Is }) | undefined {
    return this.tokens[0]?.is === is ? (this.tokens.shift() as Token & { is: Is }) : undefined;
  }

  private isNext(is: Token['is'], word: string): boolean {
    const [next] = this.tokens;
    return next?.is === is && 'word' in next && next.word === word;
  }

  private single(token: Token): void {
    const { found } = this;
    this.tokens.shift();
    if (token.is === 'solid') this.mention(token);
    else if (token.is === 'face') this.face(token.section);
    else if (token.is === 'both') this.subject = 'all';
    else if (token.is === 'ask') this.isAsking = true;
    else if (token.is === 'stop') [this.subject, this.isOfFace] = need(!this.isAsking) && [undefined, false];
    else if (token.is === 'same') this.same();
    else if (isRelation(token.is)) found.relations.add(token.is);
    else found.notes.push(need(['unit', 'vertices', 'above'].includes(token.is) && token));
  }

  private mention(mention: Mention): Reference['owner'] {
    const { solids } = this.found;
    const { word, name, detail, isPlural } = mention;
    const isSame = (other: Mention): boolean =>
      other.name === name &&
      (other.word === word || (word === 'prism' && other.word === 'cuboid') || (!!name && word === 'solid')) &&
      (!detail || !other.detail || other.detail === detail);
    const known = solids.find(isSame);
    if (known) known.detail ??= detail;
    else if (word !== 'it' && word !== 'whole') solids.push(mention);
    this.isOfFace = false;
    this.subject = word === 'it' || word === 'whole' ? 'whole' : isPlural ? 'all' : (known ?? mention);
    return this.subject;
  }

  private face(section: string): void {
    const { solids } = this.found;
    const solid = need(typeof this.subject === 'object' ? this.subject : solids.length === 1 && solids[0]);
    const before = solid.detail?.replace('some ', '').toLowerCase() ?? '';
    if (solid.word === 'cuboid' && section === 'square') solid.word = 'prism';
    const isPlainer =
      before.endsWith(section.replace('some ', '').toLowerCase()) || (before === '3' && section === 'triangle');
    const isFiner = section.toLowerCase().endsWith(before) || (before === 'triangle' && section === '3');
    need(
      (isPlainer || isFiner) &&
        (/prism|pyramid/.test(solid.word) || (solid.word === 'cuboid' && section === 'rectangle')),
    );
    if (isFiner && solid.word !== 'cuboid') solid.detail = section;
    [this.subject, this.isOfFace] = [solid, true];
  }

  private same(): void {
    const { word } = need(this.take('measure'));
    if (this.tokens[0]?.is === 'amount')
      this.found.givens.push({ word, owner: 'all', isOfFace: false, amounts: this.amounts(1) });
    else this.found.shared.push(word);
    if (this.tokens[0]?.is === 'measure' && this.tokens[1]?.is !== 'amount') this.same();
  }

  private reference(): Reference {
    const { word } = need(this.take('measure'));
    const face = this.take('face');
    if (face) this.face(face.section);
    const solid = this.take('solid');
    if (solid) this.mention(solid);
    return { word, owner: this.subject, isOfFace: this.isOfFace };
  }

  private amounts(most: number): Amount[] {
    const amounts: Amount[] = [need(this.take('amount'))];
    while (
      amounts.length < most &&
      (this.take('by') || (this.tokens[0]?.is === 'amount' && this.tokens[1]?.is !== 'after'))
    ) {
      amounts.push(need(this.take('amount')));
    }
    // In "3 by 4 by 5 cm" the last unit is that of all.
    const { unit, power } = amounts.at(-1) ?? {};
    return amounts.map((amount) => ({ unit, power, ...amount }));
  }

  private measures(): void {
    const { found } = this;
    const isRatio = !!this.take('ratio');
    const count = found.solids.length;
    const first = this.reference();
    if (this.isAsking) {
      const other = isRatio && this.take('to') ? this.otherOwner(first.word) : undefined;
      const ask = { ...first, isRatio, other, isIntroduced: found.solids.length > count };
      // A problem may say what it wants twice, but never two things.
      const gist = ({ word, owner }: Reference): string =>
        JSON.stringify([word.replace('totalArea', 'surfaceArea'), owner]);
      found.ask = need((!found.ask || gist(found.ask) === gist(ask)) && ask);
      this.isAsking = false;
      return;
    }
    if (this.take('similar')) {
      found.relations.add('similar');
      first.owner = this.mention(need(this.take('solid')));
    }
    const proportion = this.take('proportion');
    if (proportion) found.proportions.push({ word: first.word, parts: proportion.parts });
    else this.statement(need(!isRatio && first));
  }

  private statement(first: Reference): void {
    const { found } = this;
    const times = this.take('times');
    const references = [first];
    while (this.tokens[0]?.is === 'measure') references.push(this.reference());
    if (times || this.tokens[0]?.is !== 'amount') {
      found.multiples.push({
        left: first,
        factor: times?.factor ?? '1',
        right: need(references.length === 2 && references[1]),
      });
      return;
    }
    const amounts = this.amounts(3);
    // "Sides 5 cm long" says no more than "sides 5 cm".
    if (/side|Edge|edge|radius|diameter|legs/.test(first.word) && this.isNext('after', 'length')) this.tokens.shift();
    need(references.length === 1 || references.length === amounts.length);
    for (const [index, reference] of references.entries()) {
      const own = references.length === 1 ? amounts : amounts.slice(index, index + 1);
      found.givens.push({ ...reference, owner: references.at(-1)?.owner, amounts: own });
    }
  }

  private otherOwner(word: string): Reference['owner'] {
    const again = this.take('measure');
    return this.mention(need((!again || again.word === word) && this.take('solid')));
  }

  private amountFirst(): void {
    const amounts = this.amounts(this.tokens[1]?.is === 'by' && this.tokens[3]?.is !== 'after' ? 3 : 1);
    const word = amounts.length > 1 ? 'side' : need(this.take('after') ?? this.take('measure')).word;
    if (amounts.length === 1) this.take('by');
    else if (this.isNext('measure', 'base')) this.tokens.shift();
    this.found.givens.push({ word, owner: this.subject, isOfFace: this.isOfFace, amounts });
  }
}

export const clausesOf = (tokens: Token[]): Clauses => new Reader(tokens).found;
