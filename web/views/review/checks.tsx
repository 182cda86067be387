import type { VNode } from 'preact';
import type { ItemDetail } from '../../../client/index.js';
import { inWords } from '../../in-words.js';
import { ItemCurve } from '../../parts/curve-chart.js';
import { Icon } from '../../parts/icon.js';
import { VERIFICATION_LOOKS } from '../../parts/item-badges.js';
import { parameterStats } from '../../parts/item-parameters.js';
import { Notice } from '../../parts/notice.js';
import { Stats } from '../../parts/page.js';
import { count, label, number, percent } from '../../words.js';

const KEYS: Record<ItemDetail['verification'], string> = {
  computed: 'The key was computed',
  'cross-checked': 'The key was computed from two separate readings',
  'solver-agreed': 'A blind solver agreed with the key',
  unverified: 'The key is not verified',
};

export function Checks({ item }: { item: ItemDetail }): VNode {
  const { tone, icon } = VERIFICATION_LOOKS[item.verification];
  return (
    <section class="part checks">
      <h2 class="unseen">Checks</h2>
      <Notice tone={tone} icon={icon} title={KEYS[item.verification]}>
        <p>{item.howVerified}</p>
      </Notice>
      {item.warnings.length > 0 && (
        <Notice tone="warn" title={count(item.warnings.length, 'warning')}>
          <ul class="warnings">
            {item.warnings.map(({ message }) => (
              <li dir="auto">{inWords(message)}</li>
            ))}
          </ul>
        </Notice>
      )}
      {item.guessed && (
        <Notice tone="warn" title="It may be guessable">
          <p>A model that had not seen the passage chose the key.</p>
        </Notice>
      )}
      {item.checksPassed.length > 0 && (
        <details>
          <summary>{count(item.checksPassed.length, 'check')} passed</summary>
          <ul class="passed">
            {item.checksPassed.map(({ rule, title }) => (
              <li key={rule}>
                <Icon name="check" /> {title}
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

export function Learners({ statistics }: { statistics: NonNullable<ItemDetail['statistics']> }): VNode {
  const { learners, omitted, difficulty, discrimination, kr20, flags, source, parameters } = statistics;
  return (
    <section class="part">
      <h2>How learners did</h2>
      {flags.map(({ rule, message }) => (
        <Notice tone={rule === 'suspect_key' ? 'bad' : 'warn'} icon="flag" title={label(rule)}>
          <p dir="auto">{message}</p>
        </Notice>
      ))}
      <Stats
        stats={[
          [
            'Answered rightly',
            percent(difficulty),
            `of ${number(learners)}${omitted ? `; ${omitted} skipped it` : ''}`,
          ],
          discrimination !== null && ['Discrimination', discrimination.toFixed(2), 'against the other items'],
          kr20 !== null && ['Test reliability', kr20.toFixed(2), 'KR-20'],
          ...parameterStats(parameters),
        ]}
      />
      {parameters && <ItemCurve {...parameters} />}
      <small>From {source}</small>
    </section>
  );
}
