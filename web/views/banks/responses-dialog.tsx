import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ResponseOptions, ResponseReport, Test } from '../../../client/index.js';
import { Dialog } from '../../parts/dialog.js';
import { Field } from '../../parts/field.js';
import { Icon } from '../../parts/icon.js';
import { ANY_STATUS } from '../../parts/item-filters.js';
import { Failure, Notice } from '../../parts/notice.js';
import { Stats } from '../../parts/page.js';
import { link } from '../../state/route.js';
import { saveFile } from '../../state/save-file.js';
import { client } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { useLoad } from '../../state/use-load.js';
import { number } from '../../words.js';
import { controlFor, inPageWords, ResponseChoices } from './responses-choices.js';
import { ResponseFiles } from './responses-files.js';

export function ResponsesDialog(props: { bank: string; test?: Test; onClose(): void; onAnalysed(): void }): VNode {
  const { bank } = props;
  const test = props.test?.test;
  const [options, setOptions] = useState<ResponseOptions>({});
  const [report, setReport] = useState<ResponseReport>();
  const { run, busy, error } = useAction();
  const sample = useAction();
  const files = useLoad(bank, () => client().responses.list(bank));
  const wasAsked = useRef(false);
  wasAsked.current ||= !!controlFor(error);
  // A choice that was right for one file would misread the next.
  const startOver = (): void => {
    if (report) setOptions({});
    setReport(undefined);
  };
  const changed = (): void => {
    files.reload();
    props.onAnalysed();
  };
  const removed = (): void => {
    setReport(undefined);
    changed();
  };
  const downloadSample = (): void =>
    sample.run(async () => saveFile(await client().responses.sample(bank, { test }), `${test ?? bank} responses.csv`));
  const submit = (event: Event): void => {
    event.preventDefault();
    const file = new FormData(event.currentTarget as HTMLFormElement).get('file') as File;
    run(async () => {
      setReport(undefined);
      setReport(await client().responses.analyse(bank, file, { ...options, test }));
      changed();
    });
  };
  const [suspect = 0, dead = 0] = ['suspect_key', 'dead_distractor'].map(
    (wanted) => report?.items.filter(({ flags }) => flags.some(({ rule }) => rule === wanted)).length,
  );
  const pooled = report?.items.reduce((most, { learners }) => Math.max(most, learners), 0) ?? 0;
  return (
    <Dialog title="Add learners' responses" onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        <Field
          label="Responses"
          hint="A CSV or Excel file from Canvas, Moodle, Google Forms or ZipGrade, or a table of your own. Classes are pooled, and no names are kept."
        >
          {(named) => <input {...named} type="file" name="file" required onChange={startOver} />}
        </Field>
        <div>
          <button type="button" class="button small" onClick={downloadSample}>
            <Icon name="download" /> Download a sample file
          </button>
        </div>
        <Failure title="Could not make the sample" error={sample.error} />
        <ResponseChoices
          forms={props.test?.forms.map(({ form }) => form)}
          options={options}
          open={wasAsked.current}
          onChange={setOptions}
        />
        <Failure title="Nothing was stored" error={inPageWords(error)} />
        {report && (
          <div class="stack" role="status">
            <Stats
              stats={[
                ['Learners', number(report.learners)],
                pooled > report.learners && ['In all classes', number(pooled)],
                ['Suspect keys', `${suspect} of ${report.items.length}`],
                ['With dead distractors', number(dead)],
                report.kr20 !== null && ['KR-20', report.kr20.toFixed(2)],
              ]}
            />
            {report.warnings.map((warning) => (
              <Notice tone="warn">{warning}</Notice>
            ))}
            {test && (
              <button type="button" class="button" onClick={props.onClose}>
                See the results
              </button>
            )}
            {!test && suspect + dead > 0 && (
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
      <Failure title="Could not load the earlier files" error={files.error} retry={files.reload} />
      <ResponseFiles bank={bank} files={files.value?.files ?? []} onRemoved={removed} />
    </Dialog>
  );
}
