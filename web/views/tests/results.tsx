// How learners did on a test. Keys in doubt come first, since marks depend on them.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Calibration, Test } from '../../../client/index.js';
import { Badge } from '../../parts/badge.js';
import { CurveChart, ItemCurve } from '../../parts/curve-chart.js';
import { ANY_STATUS } from '../../parts/item-filters.js';
import { parameterStats } from '../../parts/item-parameters.js';
import { Notice } from '../../parts/notice.js';
import { Card, Stats } from '../../parts/page.js';
import { RichText } from '../../parts/rich-text.js';
import { link } from '../../state/route.js';
import { count, label, number, percent } from '../../words.js';

type Answered = Calibration['items'][number];

function Place({ item: { id, places }, test }: { item: Answered; test: Test }): VNode {
  const names = places.map(({ form, number }) =>
    test.forms.length > 1 ? `Form ${form}, question ${number}` : `Question ${number}`,
  );
  return <a href={link('review', undefined, { bank: test.bank, status: ANY_STATUS, item: id })}>{names.join('; ')}</a>;
}

function Flags({ test, items }: { test: Test; items: Answered[] }): VNode {
  const [suspect = [], dead = []] = ['suspect_key', 'dead_distractor'].map((wanted) =>
    items.flatMap((item) =>
      item.flags
        .filter(({ rule }) => rule === wanted)
        .map(({ message }) => (
          <p key={item.id + message}>
            <Place item={item} test={test} />: <RichText text={message} />
          </p>
        )),
    ),
  );
  return (
    <>
      {suspect.length > 0 && (
        <Notice tone="bad" icon="flag" title={count(suspect.length, 'suspect key')}>
          {suspect}
        </Notice>
      )}
      {dead.length > 0 && (
        <details>
          <summary>{count(dead.length, 'wrong option')} that hardly anyone chose</summary>
          {dead}
        </details>
      )}
    </>
  );
}

function Information({ forms }: Pick<Calibration, 'forms'>): VNode | null {
  const curves = forms.flatMap(({ form, information: points }) =>
    points.length > 0 ? { name: `Form ${form}`, points } : [],
  );
  if (curves.length === 0) return null;
  const peaks = curves.map(({ name, points }) => ({ name, ...points.reduce((a, b) => (b.value > a.value ? b : a)) }));
  const described = peaks.map(
    ({ name, ability, value }) => `${name} peaks at ${value.toFixed(1)}, at ability ${ability}.`,
  );
  return (
    <div class="stack information">
      <h3>How precisely each form measures</h3>
      <p class="about">The higher its information, the surer the marks of learners of that ability.</p>
      <CurveChart
        label={`Information. ${described.join(' ')}`}
        curves={curves}
        most={Math.ceil(Math.max(...peaks.map(({ value }) => value)))}
        shown={number}
      />
    </div>
  );
}

export function Results({ test, calibration }: { test: Test; calibration: Calibration }): VNode {
  const { items, forms, warnings } = calibration;
  const [isOpen, setOpen] = useState(false);
  const stems = new Map(test.forms.flatMap(({ questions }) => questions.map(({ id, item }) => [id, item?.stem])));
  return (
    <Card title="How learners did">
      <Flags test={test} items={items} />
      <Information forms={forms} />
      {warnings.map((warning) => (
        <p class="about" key={warning}>
          {warning}
        </p>
      ))}
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Each question's figures and curve</summary>
        <ol class="item-curves">
          {isOpen &&
            items.map((item) => (
              <li key={item.id}>
                <div class="row">
                  <Place item={item} test={test} />
                  {[...new Set(item.flags.map(({ rule }) => rule))].map((rule) => (
                    <Badge tone={rule === 'suspect_key' ? 'bad' : 'warn'}>{label(rule)}</Badge>
                  ))}
                </div>
                <p dir="auto">
                  <RichText text={stems.get(item.id) ?? ''} />
                </p>
                {item.parameters && <ItemCurve {...item.parameters} />}
                <Stats
                  stats={[
                    ['Right', percent(item.difficulty), `of ${number(item.learners)}`],
                    ...parameterStats(item.parameters),
                  ]}
                />
              </li>
            ))}
        </ol>
      </details>
    </Card>
  );
}
