import { join } from 'node:path';
import { checkOutputFolder } from '../adapters/exporters/output-folder.js';
import { writeReport } from '../adapters/reports/report-folder.js';
import type { Section, View } from '../adapters/reports/view.js';
import type { JsonFlag } from './flags.js';
import { print, printJson, table, tell } from './terminal.js';

function sectionText({ title, note, table: rows, plots = [] }: Section): string {
  const matrices = plots.flatMap((plot) =>
    'counts' in plot
      ? table([
          [`${plot.rows} ↓ ${plot.columns} →`, ...Object.keys(plot.counts)],
          ...Object.entries(plot.counts).map(([label, row]) => [label, ...Object.values(row)]),
        ])
      : [],
  );
  return [[title, note, rows && table(rows)].filter(Boolean).join('\n'), ...matrices].join('\n\n');
}

export function showEvaluation(report: object, view: View, written: string[], { json }: JsonFlag): void {
  const sections = view.sections.filter(({ pageOnly }) => !pageOnly).map(sectionText);
  if (json) printJson(report);
  else print([[view.title, ...view.facts].join('\n'), ...sections].join('\n\n'));
  if (written.length > 0) tell(`\nWrote ${written.join(', ')}.`);
}

/** For the commands that need no run, and write files only when asked. */
export async function showLabelReport(
  name: string,
  report: object,
  view: View,
  flags: JsonFlag & { out?: string },
): Promise<void> {
  const { out } = flags;
  if (out) await checkOutputFolder(out);
  showEvaluation(report, view, out ? await writeReport(join(out, name), report, view) : [], flags);
}
