// Renaming, merging and deleting a bank, and deleting its sources.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../parts/dialog.js';
import { Select, TextField } from '../../parts/field.js';
import { Await, Failure, Notice } from '../../parts/notice.js';
import { tell } from '../../state/messages.js';
import { go, link } from '../../state/route.js';
import { client } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { useBanks } from '../../state/use-banks.js';
import { useLoad } from '../../state/use-load.js';
import { count } from '../../words.js';

interface Props {
  bank: string;
  onChanged(): void;
  onClose(): void;
}

const TASKS: [string, string][] = [
  ['rename', 'Rename it'],
  ['merge', 'Merge it into another bank'],
  ['source', 'Delete one of its sources'],
  ['delete', 'Delete it'],
];

function Confirmed(props: { action: string; ready: boolean; danger?: boolean; work(): Promise<void> }): VNode {
  const { run, busy, error } = useAction();
  return (
    <>
      <Failure title="Nothing was changed" error={error} />
      <div class="row">
        <button
          type="button"
          class={`button push ${props.danger ? 'danger' : 'primary'}`}
          aria-disabled={busy || !props.ready}
          onClick={() => props.ready && run(props.work)}
        >
          {busy && <span class="spinner" />} {props.action}
        </button>
      </div>
    </>
  );
}

function Rename({ bank, onClose }: Props): VNode {
  const [name, setName] = useState(bank);
  const work = async (): Promise<void> => {
    const moved = await client().banks.rename(bank, name);
    onClose();
    go(link('banks', moved.bank), 'replace');
  };
  return (
    <>
      <TextField label="New name" hint="Its items, tests and schedule go with it." value={name} onChange={setName} />
      <Confirmed action="Rename" ready={!['', bank].includes(name.trim())} work={work} />
    </>
  );
}

function Merge({ bank, onClose }: Props): VNode {
  const [into, setInto] = useState('');
  const others = (useBanks().value ?? []).flatMap(({ name }): [string, string][] =>
    name === bank ? [] : [[name, name]],
  );
  const work = async (): Promise<void> => {
    const { items } = await client().banks.merge(bank, into);
    tell({ tone: 'good', title: `${count(items, 'item')} moved` });
    onClose();
    go(link('banks', into), 'replace');
  };
  return (
    <>
      <Select label="Into" value={into} choices={[['', 'Choose a bank'], ...others]} onChange={setInto} />
      <p>Its items move there with their reviews, and this bank ends. They cannot be parted again.</p>
      <Confirmed action="Merge" ready={into !== ''} work={work} />
    </>
  );
}

function Deletion({ bank, source, onChanged, onClose }: Props & { source?: string }): VNode {
  const plan = useLoad(`${source}`, () => client().banks.delete(bank, { source, dryRun: true }));
  const [typed, setTyped] = useState('');
  const work = async (): Promise<void> => {
    const { summary } = await client().banks.delete(bank, { source, confirm: typed });
    tell({ tone: 'good', title: `${source ?? bank} was deleted` });
    for (const title of summary.slice(plan.value?.summary.length)) tell({ tone: 'warn', title });
    onClose();
    if (source) onChanged();
    else go(link('banks'), 'replace');
  };
  return (
    <Await load={plan} what="what would be deleted">
      {({ summary }) => (
        <>
          <Notice tone="warn" title="This cannot be undone">
            {summary.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </Notice>
          <TextField label={`Type the bank's name, ${bank}, to go on`} value={typed} onChange={setTyped} />
          <Confirmed
            action={source ? 'Delete the source' : 'Delete the bank'}
            danger
            ready={typed.trim() === bank}
            work={work}
          />
        </>
      )}
    </Await>
  );
}

function SourceDeletion(props: Props): VNode {
  const [source, setSource] = useState('');
  const load = useLoad(props.bank, () => client().banks.sources(props.bank));
  const sources = (load.value?.sources ?? []).map(({ name, items }): [string, string] => [
    name,
    `${name} (${count(items, 'item')})`,
  ]);
  return (
    <>
      <Failure title="Could not load the sources" error={load.error} retry={load.reload} />
      <Select label="Source" value={source} choices={[['', 'Choose a source'], ...sources]} onChange={setSource} />
      {source && <Deletion key={source} {...props} source={source} />}
    </>
  );
}

export function ManageBank(props: Props): VNode {
  const [task, setTask] = useState('rename');
  return (
    <Dialog title={`Manage ${props.bank}`} onClose={props.onClose}>
      <div class="stack managing">
        <Select label="What to do with this bank" value={task} choices={TASKS} onChange={setTask} />
        {task === 'rename' && <Rename {...props} />}
        {task === 'merge' && <Merge {...props} />}
        {task === 'source' && <SourceDeletion {...props} />}
        {task === 'delete' && <Deletion {...props} />}
      </div>
    </Dialog>
  );
}
