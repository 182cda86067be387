// A test's forms as students will see them.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Item, Test } from '../../../client/index.js';
import { keyText, optionLabel } from '../../../domain/items/item.js';
import { Badge } from '../../parts/badge.js';
import { Checkbox } from '../../parts/field.js';
import { Notice } from '../../parts/notice.js';
import { RichText } from '../../parts/rich-text.js';
import { count, percent } from '../../words.js';
import { Figure } from '../review/figure.js';

const MOST_WARNINGS = 12;

export function Asked({ item, showsKey }: { item: Item; showsKey?: boolean }): VNode {
  const { stem, figure, options, key, explanation } = item;
  return (
    <div class="asked" dir="auto">
      <p>
        <RichText text={stem} />
      </p>
      {figure && <Figure {...figure} />}
      <ol>
        {options.map(({ id, text }, index) => (
          <li key={id}>
            <span>{optionLabel(index)}.</span>
            <span>
              <RichText text={text} /> {showsKey && id === key && <Badge tone="good">Key</Badge>}
            </span>
          </li>
        ))}
      </ol>
      {showsKey && (
        <p class="worked">
          <RichText text={options.length > 0 ? explanation : `${keyText(item)}\n${explanation}`} />
        </p>
      )}
    </div>
  );
}

interface FormsProps {
  test: Test;
  /** Under each question, and without its number under the form. */
  controls?(form: number, index?: number): ComponentChildren;
}

export function Forms({ test, controls }: FormsProps): VNode {
  const [place, setPlace] = useState(0);
  const [showsKey, setShowsKey] = useState(false);
  const { forms, warnings, blueprint } = test;
  const { form, questions = [], marks = 0, expectedShare } = forms[place] ?? {};
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warn" title="Before you hand it out">
          {warnings.slice(0, MOST_WARNINGS).map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Notice>
      )}
      <section class="card paper">
        <header class="row">
          {forms.length > 1 &&
            forms.map((one, index) => (
              <button
                key={one.form}
                type="button"
                class="button"
                aria-pressed={index === place}
                onClick={() => setPlace(index)}
              >
                Form {one.form}
              </button>
            ))}
          <Checkbox checked={showsKey} onChange={setShowsKey}>
            Show the keys
          </Checkbox>
        </header>
        <h2 dir="auto">{forms.length > 1 ? `${test.title} · Form ${form}` : test.title}</h2>
        <p class="about" role="status">
          {count(questions.length, 'question')}, {count(marks, 'mark')}.
          {!!expectedShare && ` Expect about ${percent(expectedShare)} right answers.`}
        </p>
        {blueprint.instructions && <p dir="auto">{blueprint.instructions}</p>}
        <ol class="questions">
          {questions.map(({ id, item, section, marks: worth, anchor }, index) => {
            const before = questions[index - 1];
            const title = before?.section !== section && blueprint.sections[section]?.title;
            return (
              <li key={id} aria-label={`Question ${index + 1}`}>
                {title && <h3 dir="auto">{title}</h3>}
                {item?.passage && item.passage !== before?.item?.passage && (
                  <blockquote dir="auto">
                    <RichText text={item.passage} />
                  </blockquote>
                )}
                <div class="numbered">
                  <b>{index + 1}.</b>
                  {item && <Asked item={item} showsKey={showsKey} />}
                </div>
                <div class="row">
                  <Badge>{count(worth, 'mark')}</Badge>
                  {[item?.tags?.topic?.[0], item?.tags?.difficulty?.[0]].map((tag) => tag && <Badge>{tag}</Badge>)}
                  {anchor && <Badge tone="accent">On every form</Badge>}
                  {item?.status === 'draft' && <Badge tone="warn">Not approved</Badge>}
                  {controls?.(place, index)}
                </div>
              </li>
            );
          })}
        </ol>
        {controls?.(place)}
      </section>
    </>
  );
}
