// An edit of a maths item. Where the stem now states another problem, code solves, draws and explains that one.
import type { StoredVersion } from '../../adapters/store/catalogue.js';
import type { Store } from '../../adapters/store/store.js';
import type { Checked } from '../../domain/items/checks.js';
import { type EditFault, withEditedParts } from '../../domain/items/edit.js';
import type { EditablePart, Finding, ItemContent, Provenance } from '../../domain/items/item.js';
import { type Assurances, feedbackPart } from '../../domain/items/stale.js';
import {
  checkEditedMaths,
  figureSpecSchema,
  figureWarnings,
  measure,
  newAnswers,
  pictureFindings,
  restate,
  type Stated,
  solveStem,
  type Worked,
} from '../../domain/maths/index.js';
import type { FigureChoice } from '../../domain/runs/run.js';

interface MathsEdit {
  edited: ItemContent;
  before: Checked;
  versions: StoredVersion[];
  /** By this edit. */
  changed: EditablePart[];
  provenance: Provenance;
  redraw: boolean;
}

/** The item as code goes on with it, and the parts that code has made so far. */
interface Rework {
  item: ItemContent;
  made: string[];
  findings: Finding[];
}

const UNREAD: Finding = {
  rule: 'stem_states_spec',
  message:
    'Code could not read the whole stem, so it could not solve the problem again. With a model, ask for the change "solve it again".',
};

function statesItsSpec({ spec, warnings }: ItemContent): boolean {
  return spec !== undefined && !warnings.some(({ rule }) => rule === UNREAD.rule || rule === 'unverified');
}

/** The problem as code last solved it. A file's spec is its own word, so an imported item has only its stem. */
function lastSolved({ versions, before, provenance }: MathsEdit): Stated | undefined {
  const last = provenance.imported ? before.content : versions.findLast(statesItsSpec);
  if (!last) return undefined;
  const worked = provenance.imported
    ? solveStem(last.stem)
    : measure(figureSpecSchema.parse(last.spec), provenance.seed);
  return worked && 'solved' in worked
    ? {
        worked,
        stem: last.stem,
        crossChecked: versions.some(({ stem, verification }) => stem === last.stem && verification === 'cross-checked'),
      }
    : undefined;
}

function writeAgain(work: Rework, { worked, stem }: Stated, kept: EditablePart[], seed: number): void {
  if (!kept.includes('options') && !kept.includes('key')) {
    // The new key may be rounded where the old was not, and the stem must then say how.
    work.item = { ...work.item, ...newAnswers(work.item, worked, seed), stem };
    work.made.push('key', 'options', ...work.item.options.map(feedbackPart));
  }
  if (kept.includes('explanation')) return;
  work.item = { ...work.item, explanation: worked.solution() };
  work.made.push('explanation');
}

async function drawAgain(
  work: Rework,
  worked: Worked,
  choice: FigureChoice,
  ownAlt: string | undefined,
  store: Store,
): Promise<void> {
  const picture = worked.showsFigure(choice, work.item.stem) && worked.picture();
  if (!picture) {
    work.item = { ...work.item, figure: undefined };
    return;
  }
  work.item = { ...work.item, figure: { ...(await store.files.putPicture(picture)), alt: ownAlt ?? picture.alt } };
  work.made.push('figure', ...(ownAlt ? [] : ['alt']));
  work.findings.push(...pictureFindings(worked, picture), ...figureWarnings(worked));
}

/** Whether code made the item's picture, and for the problem that it has now. */
function isDrawn({ figure, spec }: ItemContent, versions: StoredVersion[]): boolean {
  const first = versions.find((version) => version.figure?.file === figure?.file);
  return first?.origin !== 'imported' && spec !== undefined && JSON.stringify(first?.spec) === JSON.stringify(spec);
}

function credited(provenance: Provenance, made: string[]): Provenance {
  const madeBy = provenance.madeBy && {
    ...provenance.madeBy,
    ...(made.includes('figure') && { drawing: 'built-in' }),
    ...(made.includes('explanation') && { solution: 'built-in' }),
  };
  return withEditedParts({ ...provenance, madeBy }, provenance.edited?.filter((part) => !made.includes(part)) ?? []);
}

/** What the stem states now, beside what the item was. */
interface Reading {
  stated?: Stated;
  /** The problem that a new one replaces. */
  known?: Stated;
  /** Why nothing is stated, where the reviewer should be told. */
  fault?: Finding;
  /** Code has not solved this problem for the item before. */
  isNew: boolean;
  /** It is the problem of the version before, in whatever words. */
  reworded: boolean;
  /** A spec goes out with its item and seeds variants, so it must be the stem's. */
  spec: unknown;
}

function readStem(edit: MathsEdit): Reading {
  const { edited, before, versions, changed, provenance } = edit;
  const known = lastSolved(edit);
  if (!known && !changed.includes('stem')) return { isNew: false, reworded: false, spec: edited.spec };
  const stated = restate(edited.stem, known);
  if (!stated || 'rule' in stated)
    return { fault: stated ?? (known && UNREAD), isNew: false, reworded: false, spec: undefined };
  if (stated.worked === known?.worked) {
    const last = provenance.imported ? before.content : versions.findLast(statesItsSpec);
    return { stated, isNew: false, reworded: provenance.imported || statesItsSpec(before.content), spec: last?.spec };
  }
  // Better words for an imported problem that code could not read before are no reason to replace its options.
  const reworded =
    provenance.imported === true &&
    !known &&
    `${before.content.stem.match(/\d+/g)}` === `${edited.stem.match(/\d+/g)}` &&
    checkEditedMaths({ edited, before, parts: [] }).upheld.includes('key');
  return { stated, known, isNew: true, reworded, spec: stated.worked.spec };
}

/** A new problem follows the choice that was made for the old one. */
function figureChoice({ figure }: ItemContent, known?: Stated): FigureChoice {
  if (!known || known.worked.showsFigure() === (figure !== undefined)) return 'auto';
  return figure ? 'always' : 'none';
}

async function rework(store: Store, edit: MathsEdit, reading: Reading, remakes: boolean): Promise<Rework> {
  const { edited, before, versions, changed, provenance, redraw } = edit;
  const { stated, isNew, reworded, spec } = reading;
  const type = stated && isNew && !provenance.imported ? stated.worked.type : edited.type;
  const work: Rework = { item: { ...edited, spec, type }, made: [], findings: [] };
  if (!stated || !remakes) return work;
  const kept = changed.includes('stem') ? changed : [...(provenance.edited ?? []), ...changed];
  const isAnother = isNew && !reworded;
  if (isAnother) writeAgain(work, stated, kept, provenance.seed);
  // A teacher's own picture may show more than the stem says, so it is replaced only when they ask.
  const hasOurPicture = !provenance.imported || (edited.figure && isDrawn(before.content, versions));
  const removed = before.content.figure && !edited.figure;
  if (redraw || (isAnother && hasOurPicture && !removed)) {
    work.item = { ...work.item, spec: provenance.imported ? stated.worked.spec : spec };
    await drawAgain(
      work,
      stated.worked,
      redraw ? 'always' : figureChoice(edited, reading.known),
      kept.includes('alt') ? edited.figure?.alt : undefined,
      store,
    );
  }
  return work;
}

export async function editedMaths(
  store: Store,
  edit: MathsEdit,
  remakes: boolean,
): Promise<EditFault | (Checked & { provenance: Provenance; assurances: Assurances })> {
  const { before, versions, changed, redraw } = edit;
  const reading = readStem(edit);
  const { stated, fault, isNew, reworded } = reading;
  if (redraw && !stated)
    return { field: 'figure', message: 'Code cannot solve the problem that the stem states, so it cannot draw it.' };
  const { item, made, findings } = await rework(store, edit, reading, remakes);
  const provenance = credited(edit.provenance, made);

  const redrawn = made.includes('figure');
  const drawn = redrawn || isDrawn(item, versions);
  const outdated = [...(redraw ? ['not_drawn'] : []), ...(changed.includes('stem') ? ['rounding'] : [])];
  const holds = ({ rule }: Finding): boolean => (isNew ? rule === 'not_imported' : !outdated.includes(rule));
  const lacking = changed.includes('stem') && stated?.stem.slice(item.stem.length).trim();
  const warnings = [
    ...findings,
    ...(lacking
      ? [{ rule: 'rounding', message: `The key is rounded, and the stem does not say how. Add "${lacking}"` }]
      : []),
    ...before.content.warnings.filter(holds),
  ];
  const audited = findings.length === 0 ? ['figure_audit'] : [];
  const { doubted, upheld, content, checks } = checkEditedMaths({
    edited: item,
    before: { content: { ...before.content, warnings }, checks: redrawn ? audited : before.checks },
    parts: provenance.edited ?? [],
    ours:
      provenance.imported && !(drawn && item.figure)
        ? undefined
        : { problem: stated?.worked ?? fault, drawn, crossChecked: stated?.crossChecked },
  });
  // A solution for other givens may happen to end in the same key.
  const isSound = (part: string): boolean => part === 'key' || (reworded && !before.content.stale?.includes(part));
  return {
    content,
    checks,
    provenance,
    assurances: { sound: [...made, ...upheld.filter(isSound)], doubted, reworded },
  };
}
