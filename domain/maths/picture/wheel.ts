// A circle cut into sectors, clockwise from the top: a pie chart or a spinner.
import { arc, line } from './marks.js';
import { Sketch } from './sketch.js';
import { pathOf } from './style.js';
import { type Point, polar } from './vector.js';

const RADIUS_PX = 165;
const TONES = [0.04, 0.2, 0.1, 0.3];

interface Sector {
  size: number;
  inside: string;
  outside?: string;
  /** Sectors with the same number have the same tone. By default each differs from its neighbours. */
  shade?: number;
}

export function wheel(sectors: Sector[]): Sketch {
  const center: Point = [0, 0];
  const whole = sectors.reduce((sum, { size }) => sum + size, 0);
  const sketch = new Sketch();
  let start = 90;
  const spokes = sectors.map(({ size, inside, outside = '', shade }, index) => {
    const sweep = (360 * size) / whole;
    start -= sweep;
    const meetsFirst = index > 0 && index === sectors.length - 1 && index % TONES.length === 0;
    const tone = TONES[(shade ?? (meetsFirst ? 1 : index)) % TONES.length] ?? 0;
    const middle = start + sweep / 2;
    sketch
      .add({ kind: 'fill', points: [center, ...pathOf(arc('outline', center, RADIUS_PX, start, sweep))], tone })
      .labelAt(inside, polar(RADIUS_PX * (sweep < 50 ? 0.76 : 0.62), middle), { role: 'title' })
      .labelPoint(outside, polar(RADIUS_PX + 4, middle), { awayFrom: center, role: 'title' });
    return line('axis', center, polar(RADIUS_PX, start));
  });
  return sketch.add(...spokes, arc('outline', center, RADIUS_PX));
}
