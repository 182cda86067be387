import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { DEFAULT_BANK } from '../../../domain/runs/run.js';
import { Checkbox, Select, TextField } from '../../parts/field.js';
import { ModelSelect } from '../../parts/model-select.js';
import { Empty, Failure, Notice } from '../../parts/notice.js';
import { Card, Page } from '../../parts/page.js';
import { link } from '../../state/route.js';
import { may, server } from '../../state/session.js';
import { useShared } from '../../state/shared.js';
import { useAction } from '../../state/use-action.js';
import { useBanks } from '../../state/use-banks.js';
import { modelName } from '../../words.js';
import {
  BLANK,
  callsModel,
  changeDraft as change,
  lastMaterial,
  modelOf,
  pdfPassword,
  requestOf,
  storedDraft,
} from './draft.js';
import { Estimate } from './estimate.js';
import { LibraryMaterial } from './library.js';
import { type Editing, MathsMaterial, ReadingMaterial } from './material.js';
import { mayHaveStarted, startRun, unanswered } from './start.js';
import { TagFields } from './tag-fields.js';
import { uploads } from './uploads.js';

const PIPELINES = [
  { id: 'reading', title: 'Reading', about: 'Questions on a text, each tied to its evidence' },
  { id: 'math', title: 'Maths', about: 'Problems with a computed key and exact figures' },
  { id: 'library', title: 'From the library', about: 'Algebra, geometry and more, by standard' },
] as const;

const MATERIALS = { reading: ReadingMaterial, math: MathsMaterial, library: LibraryMaterial };
const WANTED = { reading: 'a document', math: 'a problem', library: 'a number of items' };

function MoreOptions({ draft }: Pick<Editing, 'draft'>): VNode {
  // A cap or a model that was remembered must not act unseen.
  const inUse = useMemo(() => !!(draft.model || draft.maxCost || draft.maxTokens || draft.fresh), []);
  return (
    <details open={inUse || undefined}>
      <summary>Model and limits</summary>
      <div class="stack">
        <ModelSelect
          value={modelOf(draft)}
          isOptional={draft.pipeline !== 'reading'}
          onChange={(model) => change({ model: model === server().model.name ? '' : model })}
        />
        <div class="fields">
          <TextField
            label="Pause at this cost"
            number={{ min: 0, step: 'any' }}
            value={draft.maxCost}
            onChange={(maxCost) => change({ maxCost })}
          />
          <TextField
            label="Pause at these tokens"
            number={{ min: 1 }}
            value={draft.maxTokens}
            onChange={(maxTokens) => change({ maxTokens })}
          />
        </div>
        <Checkbox checked={draft.fresh} onChange={(fresh) => change({ fresh })}>
          Make fresh items, even if I asked for the same before
        </Checkbox>
      </div>
    </details>
  );
}

export function CreateView({ bank }: { bank?: string }): VNode {
  const draft = { ...BLANK, ...useShared(storedDraft) };
  useEffect(() => void (bank && change({ bank })), [bank]);
  const banks = useBanks().value ?? [];
  useShared(pdfPassword);
  const request = requestOf(draft);
  const uploading = useShared(uploads).length > 0;
  const last = useShared(lastMaterial)[draft.pipeline];
  const isInDoubt = !!useShared(unanswered)?.isInDoubt;
  const { run, busy, error } = useAction();
  const { model } = server();

  if (!may('admin')) {
    return (
      <Page title="Create items">
        <Empty icon="lock" title="Your token cannot start runs">
          <p>That needs the admin role. Ask whoever runs this server.</p>
        </Empty>
      </Page>
    );
  }
  const submit = (event: Event): void => {
    event.preventDefault();
    if (request || uploading) run(startRun);
  };
  const Material = MATERIALS[draft.pipeline];
  return (
    <Page title="Create items" about="Code checks each item, and you have the last word.">
      <form class="columns" onSubmit={submit}>
        <div class="stack">
          <fieldset class="choices">
            <legend class="unseen">Kind of item</legend>
            {PIPELINES.map(({ id, title, about }) => (
              <label key={id} class="choice">
                <input
                  type="radio"
                  name="pipeline"
                  checked={draft.pipeline === id}
                  onChange={() => change({ pipeline: id })}
                />
                <span>
                  <strong>{title}</strong> <small>{about}</small>
                </span>
              </label>
            ))}
          </fieldset>
          {last && !request && !uploading && (
            <div>
              <button type="button" class="button small" onClick={() => change(last)}>
                Put back the last run's {draft.pipeline === 'reading' ? 'documents' : 'problems'}
              </button>
            </div>
          )}
          <Material draft={draft} change={change} />
        </div>
        <Card title="This run" about={callsModel(draft) ? `Model: ${modelName(modelOf(draft))}` : 'It needs no model.'}>
          <TextField
            label="Name (optional)"
            placeholder="Such as: Unit 4 quiz"
            value={draft.name}
            onChange={(name) => change({ name })}
          />
          <TextField
            label="Bank"
            hint="Choose one, or name a new one."
            placeholder={DEFAULT_BANK}
            list="banks"
            value={draft.bank}
            onChange={(name) => change({ bank: name })}
          />
          <datalist id="banks">
            {banks.map(({ name }) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          <Select
            label="Options in each question"
            value={draft.optionCount}
            choices={['3', '4', '5'].map((count) => [count, count])}
            onChange={(optionCount) => change({ optionCount })}
          />
          <TagFields draft={draft} change={change} />
          <MoreOptions draft={draft} />
          <div class="stack estimate">
            <h3>Estimate</h3>
            {request ? (
              <Estimate request={{ ...request, name: undefined }} />
            ) : (
              <p class="about">Add {WANTED[draft.pipeline]} to see what the run will need.</p>
            )}
          </div>
          {model.small && callsModel(draft) && modelOf(draft) === model.name && (
            <Notice tone="plain">
              <p>This is a small model. It makes mistakes that its own checks can miss, so read every key.</p>
            </Notice>
          )}
          {isInDoubt && !busy && (
            <Notice tone="warn" title="The run may have started" urgent>
              <p>
                The server's answer did not arrive. Look under <a href={link('runs')}>Runs</a>, or press Generate again:
                with this form unchanged, it cannot start a second run.
              </p>
            </Notice>
          )}
          <Failure
            title={isInDoubt ? 'That did not work' : 'The run did not start'}
            error={mayHaveStarted(error) ? undefined : error}
          />
          <button type="submit" class="button primary" aria-disabled={busy || !(request || uploading)}>
            {busy && <span class="spinner" />} {busy && uploading ? 'Waiting for the upload' : 'Generate'}
          </button>
        </Card>
      </form>
    </Page>
  );
}
