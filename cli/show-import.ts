import type { ImportReport } from '../client/index.js';
import { print, tell } from './terminal.js';

const MOST_SHOWN = 50;
const SHOWN_CHARACTERS = 70;
const VERBS = { added: 'add', updated: 'change', unchanged: 'leave', kept: 'keep' };

type Row = ImportReport['items'][number];

function brief(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return `"${line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS)}…` : line}"`;
}

/** Two long texts are shown from shortly before they part. */
function showDifference({ part, from, to }: NonNullable<Row['match']>['differences'][number]): string {
  const parting = [...from].findIndex((character, index) => character !== to[index]);
  const start = Math.max(0, (parting < 0 ? from.length : parting) - SHOWN_CHARACTERS / 2);
  const [before, after] = [from, to].map((text) => brief(start > 0 ? `…${text.slice(start)}` : text));
  return `    ${part}: ${before} -> ${after}`;
}

function showRow({ place, id, stem, result, reason, match }: Row, dryRun: boolean): string {
  // Once a similar row is added it is an item of its own, and can replace no other.
  const mayReplace = match && match.status !== 'retired' && result !== 'updated' && (dryRun || result !== 'added');
  return [
    `${place}: ${dryRun ? VERBS[result] : result} ${id}: ${brief(stem)}`,
    ...(reason ? [`    ${reason}${mayReplace ? ` To replace it: --replace ${match.id}` : ''}`] : []),
    ...(match && result !== 'unchanged' ? match.differences.slice(0, 6).map(showDifference) : []),
  ].join('\n');
}

function showSome(lines: string[], write: (line: string) => void): void {
  for (const line of lines.slice(0, MOST_SHOWN)) write(line);
  if (lines.length > MOST_SHOWN) write(`${lines.length - MOST_SHOWN} more are in the --json report.`);
}

export function showImport(report: ImportReport): void {
  const { items, skipped, notes, flagged, dryRun, bank } = report;
  const noted = items.filter(({ reason, match }) => reason || match);
  const plain = dryRun ? items.filter(({ result, reason, match }) => result === 'added' && !reason && !match) : [];
  for (const rows of [plain, noted])
    showSome(
      rows.map((row) => showRow(row, dryRun)),
      dryRun ? print : tell,
    );
  // What was left out comes before the lint, which may run to thousands of lines.
  const warnings = items.flatMap(({ id, warnings: found }) => found.map((warning) => ({ id, ...warning })));
  const ranked = [
    ...flagged,
    ...warnings.toSorted((a, b) => Number(b.rule === 'not_imported') - Number(a.rule === 'not_imported')),
  ];
  showSome(notes, tell);
  showSome(
    skipped.map(({ place, reason }) => `${place}: skipped, because ${reason}`),
    tell,
  );
  showSome(
    ranked.map(({ id, rule, message }) => `${id}: ${rule}: ${message}`),
    tell,
  );
  const counts = Object.entries({
    updated: report.updated,
    'already there': report.unchanged,
    'kept as in the bank': report.kept,
    skipped: skipped.length,
    'in the bank flagged': flagged.length,
  });
  const others = counts.filter(([, count]) => count > 0).map(([what, count]) => `; ${count} ${what}`);
  const summary = `${report.added} draft(s) to the bank "${bank}"${others.join('')}.`;
  print(dryRun ? `Would add ${summary} Nothing was stored.` : `Added ${summary}`);
}
