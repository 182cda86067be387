import type { VNode } from 'preact';
import { logistic } from '../../domain/calibration/abilities.js';
import { percent } from '../words.js';

interface Curve {
  name: string;
  points: { ability: number; value: number }[];
}

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [320, 34, 8, 8, 34];
const TICKS = [-3, -2, -1, 0, 1, 2, 3];
/** Colours come round again with other dashes. */
const STYLES = 4;

interface ChartProps {
  /** What a screen reader says in its place. */
  label: string;
  curves: Curve[];
  most: number;
  shown(value: number): string;
  height?: number;
}

function Stroke({ index, points }: { index: number; points: string }): VNode {
  const dashes = index === 0 ? undefined : `${2 + ((5 * index) % 11)} 3`;
  return <polyline class={`curve curve-${index % STYLES}`} points={points} stroke-dasharray={dashes} />;
}

/** Against ability, from −3 to 3. */
export function CurveChart({ label, curves, most, shown, height = 170 }: ChartProps): VNode {
  const x = (ability: number): number => LEFT + ((ability + 3) / 6) * (WIDTH - LEFT - RIGHT);
  const y = (value: number): number => height - BOTTOM - (value / most) * (height - BOTTOM - TOP);
  return (
    <div class="curve-chart">
      <svg viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={label}>
        {[0, most / 2, most].map((value) => (
          <g key={value}>
            <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(value)} y2={y(value)} />
            <text x={LEFT - 5} y={y(value) + 3} text-anchor="end">
              {shown(value)}
            </text>
          </g>
        ))}
        {TICKS.map((ability) => (
          <text key={ability} x={x(ability)} y={y(0) + 14} text-anchor="middle">
            {`${ability}`.replace('-', '−')}
          </text>
        ))}
        <text x={x(0)} y={height - 4} text-anchor="middle">
          Ability (0 is the average learner)
        </text>
        {curves.map(({ name, points }, index) => (
          <Stroke key={name} index={index} points={points.map((at) => `${x(at.ability)},${y(at.value)}`).join(' ')} />
        ))}
      </svg>
      <ul class="row">
        {curves.map(
          ({ name }, index) =>
            name && (
              <li key={name}>
                <svg viewBox="0 0 28 8" aria-hidden="true">
                  <Stroke index={index} points="0,4 28,4" />
                </svg>
                {name}
              </li>
            ),
        )}
      </ul>
    </div>
  );
}

export function ItemCurve({ a, b }: { a: number; b: number }): VNode {
  const chance = (ability: number): number => logistic(a * (ability - b));

  const points = Array.from({ length: 49 }, (_, at) => ({ ability: at / 8 - 3, value: chance(at / 8 - 3) }));
  return (
    <CurveChart
      label={`The chance of a right answer is ${percent(chance(-2))} for a weak learner, ${percent(chance(0))} for an average one and ${percent(chance(2))} for a strong one.`}
      curves={[{ name: '', points }]}
      most={1}
      shown={percent}
      height={130}
    />
  );
}
