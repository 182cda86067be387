import type { VNode } from 'preact';
import type { Tone } from './badge.js';

export interface Bar {
  label: string;
  value: number;
  text: string;
  tone?: Tone;
}

/** A table whose cells hold the bars, so that a screen reader gets the same figures. `line` marks a value to compare with. */
export function BarChart(props: { title: string; bars: Bar[]; most?: number; line?: number }): VNode {
  const most = props.most ?? Math.max(...props.bars.map(({ value }) => value));
  const share = (value: number): string => `${most > 0 ? (100 * value) / most : 0}%`;
  return (
    <table class="bar-chart">
      <caption class="unseen">{props.title}</caption>
      <tbody>
        {props.bars.map(({ label, value, text, tone = 'accent' }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <span class="track">
                <span class={`fill ${tone}`} style={{ width: share(value) }} />
                {props.line !== undefined && <span class="line" style={{ left: share(props.line) }} />}
              </span>
            </td>
            <td class="figure">{text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Parts of a whole. It only illustrates figures that stand beside it. */
export function Meter({ parts, whole }: { parts: [Tone, number][]; whole: number }): VNode {
  return (
    <span class="track meter" aria-hidden="true">
      {parts.map(([tone, value]) => (
        <span key={tone} class={`fill ${tone}`} style={{ width: `${whole > 0 ? (100 * value) / whole : 0}%` }} />
      ))}
    </span>
  );
}
