import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../parts/dialog.js';
import { Icon } from '../../parts/icon.js';
import { Await, Failure } from '../../parts/notice.js';
import { Page } from '../../parts/page.js';
import { go, link } from '../../state/route.js';
import { client, may } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { useLoad } from '../../state/use-load.js';
import { moment } from '../../words.js';
import { ResponsesDialog } from '../banks/responses-dialog.js';
import { DownloadDialog } from './download-dialog.js';
import { copyOf, draft } from './draft.js';
import { Forms } from './forms.js';
import { Results } from './results.js';

function DeleteDialog({ name, onClose }: { name: string; onClose(): void }): VNode {
  const { run, busy, error } = useAction();
  const remove = async (): Promise<void> => {
    await client().tests.delete(name);
    go(link('tests'));
  };
  return (
    <Dialog title="Delete this test?" onClose={onClose}>
      <div class="stack">
        <p>Its questions stay in the bank, but its forms cannot be printed again or marked by number.</p>
        <Failure title="It was not deleted" error={error} />
        <div class="row">
          <button type="button" class="button push" onClick={onClose}>
            Keep it
          </button>
          <button type="button" class="button primary" aria-disabled={busy} onClick={() => run(remove)}>
            Delete the test
          </button>
        </div>
      </div>
    </Dialog>
  );
}

export function TestView({ name }: { name: string }): VNode {
  const load = useLoad(name, () => client().tests.get(name, { withItems: true }));
  const [dialog, setDialog] = useState<'export' | 'delete' | 'responses'>();
  const close = (): void => setDialog(undefined);
  const test = load.value;
  const results = useLoad(
    `${name} ${test?.bank}`,
    async () => test && client().responses.calibration(test.bank, { test: name }),
  );
  const reload = (): void => {
    load.reload();
    results.reload();
  };
  const actions = test && (
    <>
      {may('admin') && (
        <button type="button" class="button" onClick={() => setDialog('delete')}>
          Delete
        </button>
      )}
      {may('review') && (
        <a class="button" href={link('assemble')} onClick={() => draft.set(copyOf(test))}>
          <Icon name="pencil" /> Edit a copy
        </a>
      )}
      {may('admin') && (
        <button type="button" class="button" onClick={() => setDialog('responses')}>
          Add responses
        </button>
      )}
      <button type="button" class="button primary" onClick={() => setDialog('export')}>
        <Icon name="download" /> Download
      </button>
    </>
  );
  const about = test && (
    <>
      From <a href={link('banks', test.bank)}>{test.bank}</a>, as it was on {moment(test.createdAt)}.
    </>
  );
  return (
    <Page title={name} about={about} back={{ href: link('tests'), label: 'Tests' }} actions={actions}>
      <Failure title="Could not load the results" error={results.error} retry={results.reload} />
      {test && !!results.value?.items.length && <Results test={test} calibration={results.value} />}
      <Await load={load} what="the test">
        {(loaded) => <Forms test={loaded} />}
      </Await>
      {dialog === 'export' && test && <DownloadDialog test={test} onClose={close} />}
      {dialog === 'responses' && test && (
        <ResponsesDialog bank={test.bank} test={test} onClose={close} onAnalysed={reload} />
      )}
      {dialog === 'delete' && <DeleteDialog name={name} onClose={close} />}
    </Page>
  );
}
