import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { absenceOf } from '../../domain/nightly/absence.js';
import type { Blueprint } from '../../domain/nightly/blueprint.js';
import { checkCron, checkTimeZone } from '../../domain/nightly/cron.js';
import { diffSubject } from '../../domain/nightly/diff.js';
import { indexText, judge, type Question } from '../../domain/nightly/evidence.js';
import { type Hold, USUAL_HOLD_SHARE } from '../../domain/nightly/hold.js';
import { asSeen, type Entry, isLive, isReviewed, isTouched, type Member } from '../../domain/nightly/member.js';
import { orderFor } from '../../domain/nightly/order.js';
import type { NightPlan, SubjectPlan } from '../../domain/nightly/plan.js';
import { applyPolicy } from '../../domain/nightly/policy.js';
import { type Settlement, settle } from '../../domain/nightly/settle.js';
import { itemsToAsk, type Shortfall, shortfallAfter } from '../../domain/nightly/shortfall.js';
import { passageText } from '../../domain/reading/sections.js';
import type { Sentence } from '../../domain/text/document.js';
import { nonsense } from '../scripted-model/script.js';

const SEEDED = { seed: 20_261_225, numRuns: 400 };
const TYPES = ['text-based', 'inferential'];
const NOW = '2027-01-04T02:00:00.000Z';

function entry(id: string, changes: Partial<Entry> = {}, link: Partial<Entry['link']> = {}): Entry {
  const tie = { subject: 's', source: 'a.txt', basis: 'b', version: 1, adopted: false, turn: '2027-01-01', ...link };
  const usual = { version: 1, status: 'draft', kind: 'reading', type: 'text-based', madeAt: '2027-01-01' } as const;
  return {
    id,
    ...usual,
    edited: false,
    busy: false,
    staged: false,
    flags: [],
    sourceName: '',
    sourceFile: '',
    link: tie,
    ...changes,
  };
}

const status = fc.constantFrom('draft', 'approved', 'rejected', 'retired' as const);
const members = fc
  .array(
    fc.record({
      type: fc.constantFrom(...TYPES),
      status,
      edited: fc.boolean(),
      adopted: fc.boolean(),
      found: fc.constantFrom({}, {}, { gone: 'evidence-changed' }, { swap: 'rotated' }, { swap: 'dead-distractor' }, {
        back: true,
      } as const),
      meanwhile: fc.oneof(
        { weight: 4, arbitrary: fc.constant({}) },
        fc.constantFrom({ status: 'approved' }, { status: 'rejected' }, { version: 2 }, { busy: true }),
      ),
    }),
    { maxLength: 12 },
  )
  .map((rows) =>
    rows.map(({ adopted, found, meanwhile, ...state }, index): Member => {
      const retiredFrom = state.status === 'retired' ? 'approved' : undefined;
      const { entry: seen, ...member } = asSeen(
        entry(`old-${index}`, state as Entry, { adopted, retiredFrom }),
        found as object,
      );
      return { ...member, entry: { ...seen, ...(state.status === 'retired' ? {} : (meanwhile as object)) } };
    }),
  );
const want = fc.record({ 'text-based': fc.nat(5), inferential: fc.nat(5) });
const stagedOf = (types: string[]): Entry[] =>
  types.map((type, index) => entry(`new-${index}`, { type, staged: true }));
const staged = fc.array(fc.constantFrom(...TYPES), { maxLength: 8 }).map(stagedOf);

function subject(counts: Record<string, number>, own: Member[], name = 's'): SubjectPlan {
  const observations = own.map(({ seen }) => seen);
  const place = { subject: name, source: 'a.txt', label: name, basis: 'b', file: 'f' };
  return { pipeline: 'reading', ...place, want: counts, observations, effort: '', shortfalls: {} };
}

function night(subjects: SubjectPlan[], entries: Entry[], outcome = {}, holdShare = 1): Settlement {
  const plan: NightPlan = {
    blueprint: { holdShare } as Blueprint,
    subjects,
    troubles: [],
    unfilled: 0,
    sources: { unchanged: 0, changed: 1, unread: 0 },
  };
  return settle(plan, entries, {
    night: 'n',
    holds: [],
    verdicts: [],
    ordered: subjects.map((s) => s.subject),
    misses: [],
    now: NOW,
    ...outcome,
  });
}

function bankAfter(entries: Entry[], { published, statuses, links }: Settlement): Entry[] {
  return entries
    .filter(({ id, staged }) => !staged || published.includes(id))
    .map((old) => ({
      ...old,
      staged: false,
      status: statuses.find(({ id }) => id === old.id)?.status ?? old.status,
      link: links.find(({ id }) => id === old.id) ?? old.link,
    }));
}

const entriesOf = (own: Member[]): Entry[] => own.map((member) => member.entry);

describe('the diff of a bank', () => {
  it('retires every item whose evidence is gone, and no reviewed item without a finding against it', () => {
    fc.assert(
      fc.property(want, members, staged, (counts, own, ready) => {
        const retired = diffSubject(counts, own, ready).changes.filter(({ change }) => change === 'retired');
        for (const member of own.filter(({ entry }) => isLive(entry))) {
          const leaves = retired.some(({ item }) => item === member.entry.id);
          if (isTouched(member)) expect(leaves).toBe(false);
          else if (member.seen.gone) expect(leaves).toBe(true);
          else if (!member.seen.swap && (isReviewed(member.entry) || member.entry.link?.adopted))
            expect(leaves).toBe(false);
        }
      }),
      SEEDED,
    );
  });

  it('never takes a type under its count for a rotation, nor grows it past its count', () => {
    fc.assert(
      fc.property(want, members, staged, (counts, own, ready) => {
        const entries = [...entriesOf(own), ...ready];
        const settlement = night([subject(counts, own)], entries);
        const { lines } = settlement;
        expect(new Set(lines.map(({ item }) => item)).size).toBe(lines.length);
        const after = bankAfter(entries, settlement).filter(isLive);
        for (const [type, count] of Object.entries(counts)) {
          const before = entriesOf(own).filter((e) => isLive(e) && e.type === type).length;
          const sound = own.filter((m) => isLive(m.entry) && m.entry.type === type && !m.seen.gone).length;
          const held = after.filter((e) => e.type === type).length;
          expect(held).toBeLessThanOrEqual(Math.max(count, before));
          expect(held).toBeGreaterThanOrEqual(Math.min(count, sound));
        }
        const { added, kept, changed } = settlement.summary.counts;
        expect(added + kept + changed).toBe(after.length);
      }),
      SEEDED,
    );
  });

  it('orders exactly what fills the bank, after which a second night has nothing to do', () => {
    fc.assert(
      fc.property(want, members, (counts, own) => {
        const made = stagedOf(orderFor('n', subject(counts, own), own, [])?.types ?? []);
        const entries = [...entriesOf(own), ...made];
        const settlement = night([subject(counts, own)], entries);
        expect(settlement.published).toHaveLength(made.length);
        expect(settlement.summary.unfilled).toBe(0);

        const again = bankAfter(entries, settlement).map((e) => asSeen(e));
        expect(orderFor('n', subject(counts, again), again, [])).toBeUndefined();
        // An item that only a reviewer's hand kept in place may turn out to be surplus.
        if (!own.some(isTouched)) expect(diffSubject(counts, again, []).changes).toEqual([]);
      }),
      SEEDED,
    );
  });

  it('writes nothing when the model broke on every subject, and spares only the broken one otherwise', () => {
    fc.assert(
      fc.property(want, members, staged, (counts, own, ready) => {
        const misses = [{ subject: 's', type: 'text-based', kind: 'error', reason: 'wrong key' }];
        const entries = [...entriesOf(own), ...ready];
        const { status, summary, ...writes } = night([subject(counts, own)], entries, { misses });
        expect(status).toBe('failed');
        expect(Object.values(writes).flat()).toEqual([]);

        const other = entry('other', { staged: true }, { subject: 't' });
        const partial = night([subject(counts, own), subject({ 'text-based': 1 }, [], 't')], [...entries, other], {
          misses,
        });
        expect(partial).toMatchObject({ status: 'partial', published: ['other'], statuses: [], links: [] });
      }),
      SEEDED,
    );
  });

  it('gives an approved item its place back from the draft that stood in for it', () => {
    const back = asSeen(entry('approved', { status: 'retired' }, { retiredFrom: 'approved' }), { back: true });
    const own = [back, asSeen(entry('stand-in'))];
    expect(night([subject({ 'text-based': 1 }, own)], entriesOf(own)).statuses).toEqual([
      { id: 'approved', status: 'approved' },
      { id: 'stand-in', status: 'retired' },
    ]);
  });

  it('rotates the share that has been in place longest, but not what people approved or edited', () => {
    const own = Array.from({ length: 30 }, (_, day) =>
      asSeen(
        entry(
          `${day}`,
          { status: day === 29 ? 'approved' : 'draft', edited: day === 28 },
          { turn: new Date(2027, 0, 31 - day).toISOString() },
        ),
      ),
    );
    applyPolicy({ rotate: { share: 0.1 } }, own);
    expect(own.filter(({ seen }) => seen.swap).map(({ seen }) => seen.id)).toEqual(['25', '26', '27']);
  });

  it('tries twice for a place that cannot be filled, and still tries for a new one', () => {
    let shortfall: Shortfall | undefined;
    const asked = [1, 1, 1, 1, 2, 2, 2].map((needed) => {
      const count = itemsToAsk({ needed, due: 0 }, shortfall);
      shortfall = shortfallAfter(shortfall, needed, count > 0 ? 'no draft passed' : undefined);
      return count;
    });
    expect(asked).toEqual([1, 1, 0, 0, 1, 1, 0]);
  });
});

describe('a change that retires reviewed items', () => {
  /** `A` and `D` are an approved item and a draft whose evidence is gone; `a` and `d` are sound. */
  function nightOn(sources: string[], holds: Hold[] = []): Settlement {
    const all = sources.map((letters, at) => {
      const source = `s${at}`;
      const own = [...letters].map((letter, index) =>
        asSeen(
          entry(
            `${source}-${index}`,
            { status: /a/i.test(letter) ? 'approved' : 'draft' },
            { subject: source, source },
          ),
          /[AD]/.test(letter) ? { gone: 'evidence-changed' } : {},
        ),
      );
      return { own, plan: { ...subject({ 'text-based': own.length }, own, source), source } };
    });
    const entries = all.flatMap(({ own }) => entriesOf(own));
    return night(
      all.map(({ plan }) => plan),
      entries,
      { holds, ordered: [] },
      USUAL_HOLD_SHARE,
    );
  }
  const heldOn = (...sources: string[]): string[] => nightOn(sources).holds.map(({ source }) => source);

  it("is held from a large share of a source's or the bank's, and a single edit is not", () => {
    expect(heldOn('AAAAa', 'aaaaaaaaaaaaaaaaaaaA')).toEqual(['s0']);
    expect(heldOn('AAaaa')).toEqual(['s0']);
    expect(heldOn('ADDDd')).toEqual(['s0']);
    expect(heldOn('A', 'A', 'a', 'DD')).toEqual(['s0', 's1']);
    for (const letters of ['A', 'Aa', 'Adddd', 'AAAaaaaaaa', 'DDDDa']) expect(heldOn(letters)).toEqual([]);
  });

  it('stays held in one source when it is accepted in another, and under the same id', () => {
    const [first, second] = nightOn(['A', 'A', 'a']).holds;
    const after = nightOn(['A', 'A', 'a'], [{ ...first!, state: 'accepted' }, second!]);
    expect(after).toMatchObject({ status: 'held', statuses: [{ id: 's0-0', status: 'retired' }], holds: [second] });
  });

  it('is accepted for the items that were shown, and no further ones', () => {
    const accepted = { ...nightOn(['AAaaa']).holds[0]!, id: 'shown', state: 'accepted' as const };
    expect(nightOn(['AAAAa'], [accepted])).toMatchObject({ status: 'held', statuses: [], summary: { held: 4 } });
  });
});

describe("a night's counts", () => {
  it('has a rotation that fell short as unfilled, and calls only a full night finished', () => {
    const own = Array.from({ length: 10 }, (_, index) => asSeen(entry(`${index}`), { swap: 'rotated' }));
    const nightThatMade = (made: number): Settlement => {
      const misses = Array(10 - made).fill({ subject: 's', type: 'text-based', kind: 'rejected', reason: 'too easy' });
      const ready = stagedOf(Array(made).fill('text-based'));
      return night([subject({ 'text-based': 10 }, own)], [...entriesOf(own), ...ready], { misses });
    };
    expect(nightThatMade(10)).toMatchObject({ status: 'finished', summary: { unfilled: 0 } });
    expect(nightThatMade(7)).toMatchObject({
      status: 'partial',
      summary: { unfilled: 3, troubles: [{ message: '3 text-based item(s) could not be made: too easy' }] },
    });
    expect(nightThatMade(0)).toMatchObject({ status: 'failed', summary: { unfilled: 10 } });
  });
});

describe('an item against its changed document', () => {
  const line = (seed: number | string): string => `The ${nonsense(7, seed)}.`;
  const textOf = (lines: string[]) =>
    indexText([lines.map((text, at): Sentence => ({ text, number: at + 1, paragraph: 1 }))]);
  const LINES = Array.from({ length: 12 }, (_, index) => line(index));
  const itemOn = (cited: number, lines = LINES): Question => ({
    type: 'text-based',
    stem: 'Why does mud settle?',
    options: ['Calm water', 'Rotting leaves'].map((text) => ({ id: text, text, feedback: '' })),
    evidence: [{ quote: lines[cited]!, sentence: cited + 1 }],
    passage: passageText(textOf(lines).sections[0]!),
  });

  it('loses its evidence only when the quoted sentence is edited, and doubts only a neighbour', () => {
    fc.assert(
      fc.property(fc.nat(11), fc.nat(11), (cited, edited) => {
        const judgement = judge(itemOn(cited), textOf(LINES.with(edited, line('new'))), textOf(LINES).keys);
        if (cited === edited) expect(judgement).toEqual({ lost: LINES[cited] });
        else expect(judgement).toMatchObject({ doubtful: Math.abs(cited - edited) === 1, passage: { length: 12 } });
      }),
      SEEDED,
    );
  });

  it('follows its sentence through any reordering', () => {
    fc.assert(
      fc.property(fc.nat(11), fc.shuffledSubarray(LINES, { minLength: 12 }), (cited, moved) => {
        const evidence = [{ quote: LINES[cited], sentence: moved.indexOf(LINES[cited]!) + 1 }];
        expect(judge(itemOn(cited), textOf(moved), textOf(LINES).keys)).toMatchObject({ doubtful: false, evidence });
      }),
      SEEDED,
    );
  });

  it('keeps its passage when an edit elsewhere only shifts the cuts between sections', () => {
    const [all] = textOf([line('new'), ...LINES]).sections;
    const shifted = indexText([all!.slice(0, 6), all!.slice(6)]);
    const item = itemOn(2, LINES.slice(6));
    expect(judge(item, shifted, textOf(LINES).keys)).toEqual({
      evidence: [{ quote: LINES[8], sentence: 10 }],
      doubtful: false,
    });
  });

  it('is in doubt when a new sentence far away speaks of a distractor', () => {
    const longer = textOf([...LINES, 'A leaf that rots turns into soil.']);
    expect(judge(itemOn(0), longer, textOf(LINES).keys)).toMatchObject({ doubtful: true });
  });

  it('has a lightly edited sentence checked again, and takes a rewritten one for gone', () => {
    const quote = 'In winter, the otters wrap themselves in kelp, and over 1,000 of them sleep in one raft.';
    const against = (...texts: string[]) => judge(itemOn(0, [quote, line(1)]), textOf([...texts, line(1)]));
    for (const texts of [
      [quote.replace('winter,', 'winter')],
      [quote.replace('1,000', '1000')],
      [quote.replace('wrap', 'anchor').replace('one', 'a single')],
      [quote.replace('kelp,', 'kelp (a tall brown seaweed),')],
      ['In winter, the otters wrap themselves in kelp.', 'Over 1,000 of them sleep in one raft.'],
    ])
      expect(against(...texts)).toMatchObject({ doubtful: true, evidence: texts.map((text) => ({ quote: text })) });
    for (const text of [
      quote.replace('1,000', '100'),
      quote.replace('sleep', "don't sleep"),
      'In winter, the seals haul out on the ice, and over 1,000 pups are born.',
    ])
      expect(against(text)).toEqual({ lost: quote });
  });

  it('does not take a sentence that was there all along for the edit of one that is gone', () => {
    const twins = ['The north gate opens at dawn for the carts.', 'The south gate opens at dawn for the carts.'];
    expect(judge(itemOn(0, twins), textOf(twins.slice(1)))).toEqual({ lost: twins[0] });
  });

  it('minds a changed number or a "not", but not curly quotes and dashes', () => {
    const before = ['The "old" dam - a wall - held 40 tonnes.', line(1)];
    const against = (text: string) => judge(itemOn(0, before), textOf([text, line(1)]));
    expect(against('The “old” dam—a wall—held 40 tonnes.')).toEqual({
      evidence: itemOn(0, before).evidence,
      doubtful: false,
    });
    expect(against('The "old" dam - a wall - held 4.0 tonnes.')).toHaveProperty('lost');
    expect(against('The "old" dam - not a wall - held 40 tonnes.')).toHaveProperty('lost');
  });
});

describe('sources and times', () => {
  it('takes a source for removed only when it cannot merely be out of reach', () => {
    const down = [{ source: '/new', kind: 'missing' as const, message: '' }];
    expect(absenceOf('/books/a.txt', [{ path: '/books' }], [])).toBe('missing');
    expect(absenceOf('/books-old/a.txt', [{ path: '/books' }], [])).toBe('removed');
    expect(absenceOf('/books/a.txt', [{ path: '/new' }], down)).toBe('unreadable');
  });

  it('refuses a cron line that would never fire, and spells a time zone as Temporal wants it', () => {
    expect(checkCron(' 0  2 29 feb * ')).toBe('0 2 29 feb *');
    for (const line of ['0 2 30 2 *', '0 2 31 apr,6 *', '0 0 2 * * *', 'nightly', '@every 0s'])
      expect(() => checkCron(line)).toThrow(line);
    expect(['europe/madrid', 'utc', 'Asia/Kolkata'].map(checkTimeZone)).toEqual([
      'Europe/Madrid',
      'UTC',
      'Asia/Kolkata',
    ]);
    for (const name of ['Mars/Olympus', '+02:00']) expect(() => checkTimeZone(name)).toThrow('is not a time zone');
  });
});
