// A blueprint as rows of a programme. Variable n says whether choice n is taken.
import { groupBy } from '../group-by.js';
import { anchorCount, namedAnchors, namedItems, type Target, type TestBlueprint } from './blueprint.js';
import { type Candidate, marksIn } from './candidate.js';
import {
  abilities,
  INFORMATION_TOLERANCE,
  information,
  levelOf,
  SHARE_TOLERANCE,
  shareOf,
  targetShare,
} from './difficulty.js';
import type { Row, Term } from './programme.js';
import { ANCHOR, byForm, type Choice, mean, type Pool, questionsIn } from './shortlist.js';

/** What gives way to what, in a bank too small for everything. Shares are weighed by the unit. */
const WEIGHTS = {
  lack: 10_000,
  secondOfFamily: 200,
  marks: 2000,
  target: 15,
  share: 10,
  sharedPassage: 8,
  level: 4,
  content: 3,
  anchorSpread: 2,
  family: 2,
  reading: 0.5,
};
/** A form that asks fewer questions of each passage than this has too much to read. */
const QUESTIONS_PER_PASSAGE = 3;

type Variable = Choice & { index: number };
type Value = (variable: Variable) => number;

const terms = (variables: Variable[], value: Value = () => 1): Term[] => variables.map((it) => [it.index, value(it)]);
const atMost = (sum: Term[], upper: number, weight?: number): Row => ({ terms: sum, lower: -Infinity, upper, weight });
const exactly = (sum: Term[], value: number, weight?: number): Row => ({ ...atMost(sum, value, weight), lower: value });

export class Rules {
  private readonly all: Variable[];
  private readonly bySection: Variable[][];
  private readonly forms: number[];
  private readonly questions: number;

  constructor(
    private readonly blueprint: TestBlueprint,
    private readonly pools: Pool[],
    choices: Choice[],
  ) {
    this.all = choices.map((choice, index) => ({ ...choice, index }));
    this.bySection = pools.map((_, index) => this.all.filter(({ section }) => section === index));
    this.forms = Array.from({ length: blueprint.forms ?? 1 }, (_, form) => form);
    this.questions = pools.reduce((sum, pool) => sum + questionsIn(pool), 0);
  }

  private readonly marks: Value = ({ item, section }) => marksIn(this.pools[section]?.section, item);

  private onEachForm(variables: Variable[]): Variable[][] {
    return byForm(variables, this.forms.length);
  }

  private eachPool<T>(rows: (pool: Pool, variables: Variable[]) => T[]): T[] {
    return this.pools.flatMap((pool, index) => rows(pool, this.bySection[index] ?? []));
  }

  /** No test is made unless these hold. The sizes may fall short at a price, which tells what a bank lacks. */
  required(): Row[] {
    const byItem = groupBy(this.all, ({ item }) => item.id);
    const named = new Set(namedItems(this.blueprint));
    const anchors = (variables: Variable[] = []): Term[] => terms(variables.filter(({ form }) => form === ANCHOR));
    const size = (sum: Term[], wanted: number | undefined): Row[] =>
      wanted === undefined ? [] : [atMost(sum, wanted), exactly(sum, wanted, WEIGHTS.lack)];
    const enemies = [...byItem].flatMap(([id, own]) =>
      [...new Set(own[0]?.item.givesAway)].flatMap((other) =>
        other !== id && byItem.has(other) ? this.onEachForm([...own, ...(byItem.get(other) ?? [])]) : [],
      ),
    );
    const hasForms = this.forms.length > 1;
    return [
      ...[...byItem].map(([id, own]) => (named.has(id) ? exactly : atMost)(terms(own), 1)),
      ...enemies.map((pair) => atMost(terms(pair), 1)),
      ...this.eachPool(({ section }, variables) => [
        ...this.onEachForm(variables).flatMap((own) => [
          ...size(terms(own), section.count),
          ...size(terms(own, this.marks), section.marks),
        ]),
        ...(hasForms ? size(anchors(variables), section.anchors) : []),
      ]),
      ...(hasForms ? size(anchors(this.all), anchorCount(this.blueprint)) : []),
      ...(hasForms ? namedAnchors(this.blueprint).map((id) => exactly(anchors(byItem.get(id)), 1)) : []),
    ];
  }

  oneOfEachFamily(): Row[] {
    return [...groupBy(this.all, ({ item }) => item.family).values()]
      .filter((family) => family.some(({ item }) => item !== family[0]?.item))
      .flatMap((family) => this.onEachForm(family).map((own) => atMost(terms(own), 1, WEIGHTS.secondOfFamily)));
  }

  /** The target difficulties, and each section's part of the anchors. */
  aims(): Row[] {
    const near = (target: Target | undefined, variables: Variable[], questions: number): Row[] =>
      target === undefined
        ? []
        : this.onEachForm(variables).map((own) => ({
            terms: terms(own, ({ item }) => shareOf(item) - targetShare(target)),
            lower: -SHARE_TOLERANCE * questions,
            upper: SHARE_TOLERANCE * questions,
            weight: WEIGHTS.target,
          }));
    return [
      ...near(this.blueprint.difficulty, this.all, this.questions),
      ...this.eachPool((pool, variables) => {
        const part = Math.ceil((anchorCount(this.blueprint) * questionsIn(pool)) / this.questions);
        const anchors = terms(variables.filter(({ form }) => form === ANCHOR));
        return [
          ...near(pool.section.difficulty, variables, questionsIn(pool)),
          atMost(anchors, pool.section.anchors ?? part, WEIGHTS.anchorSpread),
        ];
      }),
    ];
  }

  /** Each form's sum is the first form's. Anchors add the same to all. */
  private equal(variables: Variable[], value: Value, weight: number, margin = 0): Row[] {
    const byForm = groupBy(variables, ({ form }) => form);
    const first = terms(byForm.get(0) ?? [], (variable) => -value(variable));
    return this.forms.slice(1).map((form) => ({
      terms: [...first, ...terms(byForm.get(form) ?? [], value)],
      lower: -margin,
      upper: margin,
      weight,
    }));
  }

  /** Where equal numbers cannot be had, two forms that are off by one are better than one that is off by two. */
  private equalCounts(variables: Variable[], trait: (item: Candidate) => unknown, weight: number): Row[] {
    const groups = [...groupBy(variables, ({ item }) => trait(item)).values()];
    return groups.length < 2
      ? []
      : groups.flatMap((group) => [0, 1].flatMap((margin) => this.equal(group, () => 1, weight, margin)));
  }

  /** Forms match in content and difficulty, section by section and as a whole. */
  parallel(): Row[] {
    const content = (variables: Variable[]): Row[] => [
      ...this.equal(variables, this.marks, WEIGHTS.marks),
      ...(this.pools.some(({ section }) => !section.count) ? this.equal(variables, () => 1, WEIGHTS.level) : []),
      ...this.equalCounts(variables, levelOf, WEIGHTS.level),
      ...this.equalCounts(variables, ({ type, isFreeForm }) => `${type} ${isFreeForm}`, WEIGHTS.content),
      ...this.equalCounts(variables, ({ tags }) => tags.topic?.[0], WEIGHTS.content),
    ];
    const usual = mean(this.all.map(({ item }) => shareOf(item)));
    const margin = (SHARE_TOLERANCE / 2) * this.questions;
    return [
      ...this.eachPool((_, variables) => content(variables)),
      ...(this.pools.length > 1 ? content(this.all) : []),
      ...this.equal(this.all, ({ item }) => shareOf(item) - usual, WEIGHTS.share, margin),
    ];
  }

  /** A family with a variant for every form is on all of them, or on none. */
  sameVariants(): Row[] {
    return this.eachPool((_, variables) =>
      [...groupBy(variables, ({ item }) => item.family).values()]
        .filter((family) => new Set(family.map(({ item }) => item)).size >= this.forms.length)
        .flatMap((family) => this.equal(family, () => 1, WEIGHTS.family)),
    );
  }

  /** Each form keeps near the mean curve of those `taken` so far. It may use that `part` of the tolerance. */
  equalInformation(taken: number[], weight: number, part: number): Row[] {
    if (this.forms.length < 2 || !this.all.some(({ item }) => item.parameters)) return [];
    const margin = part * (this.blueprint.tolerance ?? INFORMATION_TOLERANCE);
    const forms = this.onEachForm(this.all);
    return abilities(0.25).flatMap((ability) => {
      const values = this.all.map(({ item }) => information(item, ability));
      const share = (index: number): number => (this.all[index]?.form === ANCHOR ? 1 : 1 / forms.length);
      const usual = taken.reduce((sum, index) => sum + (values[index] ?? 0) * share(index), 0);
      return forms.map((own) => ({
        terms: terms(own, ({ index }) => (values[index] ?? 0) / usual),
        lower: 1 - margin,
        upper: 1 + margin,
        weight,
      }));
    });
  }

  /**
   * A passage is on one form, and a form has few. Each of the `unions` is a further variable, after the choices, which
   * is 1 when any of its members is.
   */
  passages(): { unions: number[][]; rows: Row[] } {
    const own = this.all.filter(({ item, form }) => item.passage && form !== ANCHOR);
    const uses = [...groupBy(own, ({ item, form }) => `${item.passage} ${form}`).values()].map((members, place) => ({
      ...(members[0] as Variable),
      index: this.all.length + place,
      members: members.map(({ index }) => index),
    }));
    const most = Math.ceil(this.questions / QUESTIONS_PER_PASSAGE);
    return {
      unions: uses.map(({ members }) => members),
      rows: [
        ...[...groupBy(uses, ({ item }) => item.passage).values()].map((passage) =>
          atMost(terms(passage), 1, WEIGHTS.sharedPassage),
        ),
        ...this.onEachForm(uses).map((form) => atMost(terms(form), most, WEIGHTS.reading)),
      ],
    };
  }
}
