// Building a test: say what it covers, look over the questions that were chosen, and save it.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ApiError, type Bank, type Test, type UnmetBlueprint } from '../../../client/index.js';
import { Checkbox, Select, TextField } from '../../parts/field.js';
import { Await, Empty, Failure, Notice } from '../../parts/notice.js';
import { Page } from '../../parts/page.js';
import { tell } from '../../state/messages.js';
import { go, link } from '../../state/route.js';
import { client, may } from '../../state/session.js';
import { useShared } from '../../state/shared.js';
import { useAction } from '../../state/use-action.js';
import { useBanks } from '../../state/use-banks.js';
import { count, messageOf } from '../../words.js';
import { type Chosen, chosenIn, type Draft, draft, EMPTY, requestOf } from './draft.js';
import { Editor } from './editor.js';
import { PlanFields } from './plan-fields.js';

const change = (changes: Partial<Draft>): void => draft.set({ ...draft.get(), ...changes });

function Naming({ name, blueprint }: Draft): VNode {
  return (
    <>
      <TextField
        label="Title"
        placeholder="Unit 4 test"
        value={name}
        onChange={(title) => change({ name: title.slice(0, 100), blueprint: { ...blueprint, title: undefined } })}
      />
      <TextField
        label="Instructions"
        placeholder="Answer every question."
        value={blueprint.instructions ?? ''}
        onChange={(text) => change({ blueprint: { ...blueprint, instructions: text.slice(0, 4000) } })}
      />
    </>
  );
}

function Planning({ banks, onChosen }: { banks: Bank[]; onChosen(test: Test): void }): VNode {
  const current = useShared(draft);
  const { run, busy, error } = useAction();
  const [filling, setFilling] = useState<string[]>();
  const bank = banks.find(({ name }) => name === current.bank) ?? (banks[0] as Bank);
  const { includeDrafts, blueprint } = current;
  const choose = (fill: boolean): void =>
    run(async () => {
      if (blueprint.sections.some((section) => !section.count && !section.marks))
        throw new Error('Say how many questions each section should have.');
      change({ bank: bank.name });
      const onFill = ({ runs }: { runs: string[] }): void => {
        change({ runs: [...(draft.get().runs ?? []), ...runs] });
        setFilling(runs);
      };
      const request = { ...requestOf(draft.get()), dryRun: true, fill };
      onChosen(
        await client()
          .tests.assemble(request, { onFill })
          .finally(() => setFilling(undefined)),
      );
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    choose(false);
  };
  const { shortfalls }: Partial<UnmetBlueprint> = error instanceof ApiError ? error.problem : {};
  // Another bank has other tags and items.
  const setBank = (name: string): void =>
    draft.set({
      ...EMPTY,
      name: current.name,
      bank: name,
      blueprint: { ...EMPTY.blueprint, instructions: blueprint.instructions },
    });
  return (
    <form class="stack" onSubmit={submit}>
      <div class="card">
        <div class="fields">
          <Select label="Bank" value={bank.name} choices={banks.map(({ name }) => [name, name])} onChange={setBank} />
          <Naming {...current} />
        </div>
        {bank.statuses.draft > 0 && (
          <Checkbox checked={!!includeDrafts} onChange={(on) => change({ includeDrafts: on })}>
            Also use {count(bank.statuses.draft, 'draft')} that nobody has approved
          </Checkbox>
        )}
      </div>
      <PlanFields
        bank={bank.name}
        includeDrafts={includeDrafts}
        plan={blueprint}
        onChange={(plan) => change({ blueprint: plan })}
      />
      <Failure title="The questions could not be chosen" error={error} />
      {filling && (
        <Notice tone="accent" title="Making new questions" urgent>
          <a href={link('runs', filling[0])}>See how far it has got</a>
        </Notice>
      )}
      <div class="row">
        <button type="submit" class="button primary" aria-disabled={busy}>
          {busy && <span class="spinner" />} Choose the questions
        </button>
        {!!shortfalls?.length && may('admin') && (
          <button type="button" class="button" onClick={() => choose(true)}>
            Make what is lacking
          </button>
        )}
      </div>
    </form>
  );
}

function Finishing({ shown, onShown }: { shown?: Test; onShown(test?: Test): void }): VNode {
  const current = useShared(draft);
  const [editing, saving] = [useAction(), useAction()];
  const preview = (forms?: Chosen[][], blueprint = current.blueprint): void =>
    editing.run(async () => {
      try {
        onShown(await client().tests.assemble({ ...requestOf({ ...current, forms, blueprint }), dryRun: true }));
        change({ blueprint });
      } catch (error) {
        if (!shown) throw error;
        // The change may have been made far down the page.
        tell({ tone: 'bad', title: messageOf(error) });
      }
    });
  useEffect(() => void (shown || preview(current.forms)), []);
  const save = (): void =>
    saving.run(async () => {
      if (!current.name.trim()) throw new Error('Give the test a title.');
      const { test } = await client().tests.assemble({ ...requestOf(current), withItems: false });
      go(link('tests', test));
      draft.set(EMPTY);
    });
  const again = (): void => preview(undefined, { ...current.blueprint, seed: (current.blueprint.seed ?? 0) + 1 });
  const { title = current.name || 'Untitled', instructions } = current.blueprint;
  return (
    <div class="stack" aria-busy={editing.busy}>
      <div class="card">
        <div class="fields">
          <Naming {...current} />
        </div>
        <Failure title="The test was not saved" error={saving.error} />
        <div class="row">
          <button
            type="button"
            class="button primary"
            aria-disabled={saving.busy || editing.busy}
            onClick={() => editing.busy || save()}
          >
            Save the test
          </button>
          <button type="button" class="button" aria-disabled={editing.busy} onClick={again}>
            Choose other questions
          </button>
          <button type="button" class="button" onClick={() => onShown(undefined)}>
            Change the plan
          </button>
        </div>
      </div>
      <Failure title="The questions could not be shown" error={editing.error} />
      {shown && (
        <Editor
          test={{ ...shown, title, blueprint: { ...shown.blueprint, instructions } }}
          includeDrafts={current.includeDrafts}
          onChange={preview}
        />
      )}
    </div>
  );
}

export function AssembleView({ bank }: { bank?: string }): VNode {
  const banks = useBanks();
  const { forms } = useShared(draft);
  const [shown, setShown] = useState<Test>();
  useEffect(() => void (bank && bank !== draft.get().bank && draft.set({ ...EMPTY, bank })), [bank]);
  const show = (test?: Test): void => {
    setShown(test);
    change({ forms: test && chosenIn(test) });
  };
  return (
    <Page title="Build a test" back={{ href: link('tests'), label: 'Tests' }}>
      {forms ? (
        <Finishing shown={shown} onShown={show} />
      ) : (
        <Await load={banks} what="the banks">
          {(all) =>
            all.length > 0 ? (
              <Planning banks={all} onChosen={show} />
            ) : (
              <div class="card">
                <Empty icon="layers" title="There are no questions to choose from yet">
                  <a href={link('create')}>Create some</a>
                </Empty>
              </div>
            )
          }
        </Await>
      )}
    </Page>
  );
}
