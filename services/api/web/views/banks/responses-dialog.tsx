import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ResponseOptions, ResponseReport } from '../../../../../client/index.js';
import { Dialog } from '../../parts/dialog.js';
import { Checkbox, Field } from '../../parts/field.js';
import { ANY_STATUS } from '../../parts/item-filters.js';
import { Failure, Notice } from '../../parts/notice.js';
import { Stats } from '../../parts/page.js';
import { link } from '../../state/route.js';
import { client } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { number } from '../../words.js';

export function ResponsesDialog(props: { bank: string; onClose(): void; onAnalysed(): void }): VNode {
  const { bank } = props;
  const [options, setOptions] = useState<ResponseOptions>({});
  const [report, setReport] = useState<ResponseReport>();
  const { run, busy, error } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    const file = new FormData(event.currentTarget as HTMLFormElement).get('file') as File;
    run(async () => {
      setReport(undefined);
      setReport(await client().responses.analyse(bank, file, options));
      props.onAnalysed();
    });
  };
  const flagged = report?.items.filter(({ flags }) => flags.length > 0).length ?? 0;
  return (
    <Dialog title="Add learners' responses" onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        <Field
          label="Responses"
          hint="A CSV with a row for each learner and a column for each item, or a row for each answer."
        >
          {(named) => <input {...named} type="file" name="file" required />}
        </Field>
        <div>
          <Checkbox checked={!!options.numbered} onChange={(on) => setOptions(on ? { numbered: true } : {})}>
            Items go by their numbers on the printed test
          </Checkbox>
          {options.numbered && (
            <Checkbox
              checked={!!options.includeDrafts}
              onChange={(on) => setOptions({ ...options, includeDrafts: on })}
            >
              The test was printed with its drafts
            </Checkbox>
          )}
        </div>
        <Failure title="Nothing was stored" error={error} />
        {report && (
          <div class="stack" role="status">
            <Stats
              stats={[
                ['Learners', number(report.learners)],
                ['Items flagged', `${flagged} of ${report.items.length}`],
                report.kr20 !== null && ['KR-20', report.kr20.toFixed(2)],
              ]}
            />
            {report.warnings.map((warning) => (
              <Notice tone="warn">{warning}</Notice>
            ))}
            {flagged > 0 && (
              <a href={link('review', undefined, { bank, status: ANY_STATUS, flagged: 'true' })}>
                Review the flagged items
              </a>
            )}
          </div>
        )}
        <button type="submit" class="button primary push" aria-disabled={busy}>
          {busy && <span class="spinner" />} Analyse
        </button>
      </form>
    </Dialog>
  );
}
