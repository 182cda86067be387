// Bearings between two or three places. The chart shows which way round each angle lies, and formulas do the rest.
import { InputError } from '../../../input-error.js';
import { formatNumber } from '../../answers/format.js';
import { isCall, nameOf, numberTerm, type Term } from '../../expression/terms.js';
import type { Derivation } from '../../formulas/derive.js';
import { type Formula, formula, oneWay, pythagoras, restated, type System } from '../../formulas/formula.js';
import { solveSystem } from '../../formulas/key.js';
import { angleDegrees, directionDegrees, subtract } from '../../picture/vector.js';
import type { FigureSpec } from '../../spec.js';
import type { Outcome, Parsed } from '../../topic.js';
import { type Chart, chartOf, inTurn, placesIn, threeFigures } from './chart.js';

export interface BearingsModel extends Derivation {
  chart: Chart;
}

export const WINDS = ['north', 'east', 'south', 'west'];

/** A symbol that starts with a question mark is never shown. */
const bearingOf = (from: string, to: string): string => `?${from}>${to}`;
const WRONG_WAY = 'Turns the wrong way from the known direction.';
const BEARING_SLIPS = {
  '360 - b': 'Measures from north the wrong way round.',
  'abs(180 - b)': 'Measures from the south.',
  'b + 90': 'Adds a quarter turn.',
  'b - 90': 'Takes off a quarter turn.',
};

class Survey {
  readonly system: System;

  constructor(
    readonly chart: Chart,
    unit: string | undefined,
  ) {
    this.system = { quantities: new Map(), givens: new Map(), formulas: [], unit };
    for (const { from, to, bearing, compass, distance } of chart.legs) {
      if (distance !== undefined) this.system.givens.set(this.side(from, to), numberTerm(distance));
      if (bearing === undefined) continue;
      const symbol = this.bearing(from, to);
      this.system.givens.set(compass ? `${symbol}'` : symbol, numberTerm(compass?.[1] ?? bearing));
      if (compass) this.fromCompass(symbol, compass[0] + compass[2]);
    }
  }

  add(
    equation: string,
    rule: string,
    symbols: Record<string, string>,
    slips: Record<string, string> = {},
    needs?: string[],
  ): void {
    this.system.formulas.push({ ...oneWay(restated(formula(equation, rule, slips), symbols)), needs });
  }

  side(a: string, b: string): string {
    const symbol = this.chart.names.filter((name) => name === a || name === b).join('');
    this.system.quantities.set(symbol, { noun: `the distance ${symbol}`, power: 1 });
    return symbol;
  }

  bearing(from: string, to: string): string {
    this.system.quantities.set(bearingOf(from, to), {
      noun: `the bearing of ${to} from ${from}`,
      power: 0,
      unit: '°',
      isSigned: true,
      above: -1e-7,
      below: 360,
    });
    return bearingOf(from, to);
  }

  angle(vertex: string): string {
    const [a, b] = this.chart.names.filter((name) => name !== vertex);
    return `∠${a}${vertex}${b}`;
  }

  /** As the chart has it. */
  course(from: string, to: string): number {
    const [start, end] = [this.chart.places.get(from), this.chart.places.get(to)];
    return start && end ? inTurn(90 - directionDegrees(subtract(end, start))) : Number.NaN;
  }

  size(vertex: string): number {
    const [a, middle, b] = [...this.chart.names.filter((name) => name !== vertex).toSpliced(1, 0, vertex)].map((name) =>
      this.chart.places.get(name),
    );
    return a && middle && b ? angleDegrees(a, middle, b) : Number.NaN;
  }

  private fromCompass(symbol: string, quarter: string): void {
    const forms: Record<string, string> = { NE: 'a', SE: '180 - a', SW: '180 + a', NW: '360 - a' };
    const slips = [...Object.values(forms), '90 - a', '90 + a', '270 - a', '270 + a'].map((form, index) => [
      form,
      index < 4 ? 'Puts the direction in the wrong quarter of the compass.' : 'Measures the angle from east or west.',
    ]);
    this.add(
      `b = ${forms[quarter]}`,
      `Measure ${this.system.quantities.get(symbol)?.noun} clockwise from north`,
      { a: `${symbol}'`, b: symbol },
      Object.fromEntries(slips),
    );
  }

  addBackBearings(): void {
    for (const from of this.chart.places.keys()) {
      for (const to of [...this.chart.places.keys()].filter((name) => name !== from)) {
        const rule = `The bearing of ${from} from ${to} is a half turn from that of ${to} from ${from}`;
        const symbols = { a: this.bearing(to, from), b: this.bearing(from, to) };
        this.add(`a = b ${this.course(from, to) < 180 ? '+' : '-'} 180`, rule, symbols, {
          b: 'Does not reverse the direction.',
          ...BEARING_SLIPS,
          'b + 270': 'Adds three quarter turns.',
          'b - 270': 'Takes off three quarter turns.',
        });
      }
    }
  }

  /** The angle at a vertex runs clockwise from one bearing to the other, perhaps past north. */
  addCorner(vertex: string): void {
    const others = this.chart.names.filter((name) => name !== vertex);
    const [first = '', second = ''] =
      inTurn(this.course(vertex, others[1] ?? '') - this.course(vertex, others[0] ?? '')) < 180
        ? others
        : others.toReversed();
    const symbols = { a: this.bearing(vertex, first), b: this.bearing(vertex, second), z: this.angle(vertex) };
    const passesNorth = this.course(vertex, second) < this.course(vertex, first);
    this.system.quantities.set(symbols.z, {
      noun: `the angle at ${vertex}`,
      power: 0,
      unit: '°',
      below: this.size(vertex) < 90 - 1e-7 ? 90 : 180,
    });
    const gap = passesNorth ? '360 - a + b' : 'b - a';
    this.add(
      `z = ${gap}`,
      `The angle at ${vertex} lies between the bearings of ${first} and ${second} from there`,
      symbols,
      {
        [`180 - (${gap})`]: 'Uses the change of course as the angle in the triangle.',
        [`360 - (${gap})`]: 'Goes the long way round between the two bearings.',
        [`(${gap})/2`]: 'Halves the angle between the bearings.',
      },
    );
    const turn = (way: string, from: string, to: string): string =>
      `For the bearing of ${to} from ${vertex}, turn ${way} from that of ${from}`;
    this.add(`b = a + z${passesNorth ? ' - 360' : ''}`, turn('clockwise', first, second), symbols, {
      'a - z': WRONG_WAY,
      '360 + a - z': WRONG_WAY,
    });
    this.add(`a = ${passesNorth ? '360 + ' : ''}b - z`, turn('counterclockwise', second, first), symbols, {
      'b + z': WRONG_WAY,
      'b + z - 360': WRONG_WAY,
    });
  }

  addTriangle(): void {
    const { names, legs } = this.chart;
    const isAimed = (vertex: string): boolean =>
      legs.filter(({ from, to, bearing }) => bearing !== undefined && (from === vertex || to === vertex)).length === 2;
    const square = names.find((vertex) => isAimed(vertex) && Math.abs(this.size(vertex) - 90) < 1e-7);
    for (const vertex of names) {
      this.addCorner(vertex);
      const others = names.filter((name) => name !== vertex);
      for (const [near = '', far = ''] of [others, others.toReversed()]) {
        const symbols = {
          a: this.side(near, far),
          b: this.side(vertex, far),
          c: this.side(vertex, near),
          z: this.angle(vertex),
          u: this.angle(near),
        };
        if (square === near) this.addRightTriangle(symbols, near);
        else if (!square) this.addAnyTriangle(symbols, this.size(vertex) < 90 - 1e-7, near === others[0]);
      }
    }
    if (!square) return;
    const [a = '', b = ''] = names.filter((name) => name !== square);
    const rule: Formula = pythagoras(
      this.side(a, b),
      this.side(a, square),
      this.side(b, square),
      `, since the angle at ${square} is a right angle`,
    );
    this.system.formulas.unshift({ ...oneWay(rule), needs: [this.angle(square)] });
  }

  /** The side a is opposite the angle z, and b is opposite the right angle u. */
  private addRightTriangle(symbols: Record<string, string>, square: string): void {
    const needs = [this.angle(square)];
    const wrong = 'Uses the wrong trigonometric ratio.';
    const rule = (ratio: string): string => `The angle at ${square} is a right angle, so use the ${ratio}`;
    this.add(
      'tand(z) = a/c',
      rule('tangent'),
      symbols,
      { 'c/a': 'Finds the other acute angle of the triangle.' },
      needs,
    );
    this.add(
      'a = c*tand(z)',
      rule('tangent'),
      symbols,
      { 'c/tand(z)': wrong, 'c*sind(z)': wrong, 'c*cosd(z)': wrong },
      needs,
    );
    this.add(
      'a = b*sind(z)',
      rule('sine'),
      symbols,
      { 'b*cosd(z)': wrong, 'b*tand(z)': wrong, 'b/sind(z)': wrong },
      needs,
    );
    this.add(
      'b = c/cosd(z)',
      rule('cosine'),
      symbols,
      { 'c*cosd(z)': wrong, 'c/sind(z)': wrong, 'c*tand(z)': wrong },
      needs,
    );
  }

  private addAnyTriangle(symbols: Record<string, string>, isAcute: boolean, isFirst: boolean): void {
    this.add('a = b*sind(z)/sind(u)', 'Use the sine rule', symbols, {
      'b*sind(u)/sind(z)': 'Pairs each side with the wrong angle.',
      'b*z/u': 'Takes the sides to be in proportion to the angles.',
      'b*sind(z)': 'Treats the triangle as right-angled.',
    });
    if (isAcute)
      this.add('sind(z) = a*sind(u)/b', 'Use the sine rule', symbols, {
        'c*sind(u)/b': 'Finds the third angle of the triangle.',
      });
    if (!isFirst) return;
    this.add('a = sqrt(b^2 + c^2 - 2*b*c*cosd(z))', 'Use the cosine rule', symbols, {
      'sqrt(b^2 + c^2)': 'Treats the triangle as right-angled.',
      'b + c': 'Adds the two distances.',
      'sqrt(b^2 + c^2 - b*c*cosd(z))': 'Leaves out the 2 in the cosine rule.',
      'sqrt(b^2 + c^2 - 2*b*c*sind(z))': 'Puts the sine in the cosine rule.',
      'abs(b - c)': 'Subtracts the two distances.',
    });
    if (!isAcute)
      this.add('cosd(z) = (b^2 + c^2 - a^2)/(2*b*c)', 'Use the cosine rule', symbols, {
        '(a^2 - b^2 - c^2)/(2*b*c)': 'Takes the acute angle with the same sine.',
      });
  }

  /** The acute angle that a direction makes with the north-south line. */
  offMeridian(from: string, to: string): string {
    const form = ['b', '180 - b', 'b - 180', '360 - b'][Math.floor(this.course(from, to) / 90)] ?? 'b';
    this.system.quantities.set('θ', { noun: 'the angle to the north–south line', power: 0, unit: '°', below: 90 });
    this.add(`z = ${form}`, `Find the angle between ${from}${to} and the north–south line`, {
      z: 'θ',
      b: this.bearing(from, to),
    });
    return 'θ';
  }

  component(wind: string, from: string, to: string): string {
    if (Math.cos(((this.course(from, to) - 90 * WINDS.indexOf(wind)) * Math.PI) / 180) < 1e-9)
      throw new InputError(`${to} is not ${wind} of ${from}.`);
    const [ratio, other] = /th$/.test(wind) ? ['cosd', 'sind'] : ['sind', 'cosd'];
    this.system.quantities.set('?', { noun: `how far ${wind} of ${from} ${to} is`, power: 1 });
    const wrong = 'Uses the wrong trigonometric ratio.';
    this.add(
      `x = d*${ratio}(z)`,
      `The distance ${wind} is a side of a right triangle with hypotenuse ${this.side(from, to)}`,
      { x: '?', d: this.side(from, to), z: this.offMeridian(from, to) },
      {
        [`d*${other}(z)`]: 'Exchanges the sine and the cosine.',
        'd*tand(z)': wrong,
        'd/tand(z)': wrong,
        [`d/${ratio}(z)`]: 'Divides by the ratio.',
        [`d - d*${ratio}(z)`]: 'Takes the side away from the whole distance.',
      },
    );
    return '?';
  }

  goalOf(ask: Term): string {
    const [a = '', b = ''] = placesIn(ask, this.chart.names, isCall(ask, 'angle') ? 3 : 2);
    if (isCall(ask, 'angle')) return this.angle(b);
    if (isCall(ask, 'bearing', 'distance')) return isCall(ask, 'bearing') ? this.bearing(a, b) : this.side(a, b);
    if (isCall(ask, 'compassBearing') && this.course(a, b) % 90 !== 0) return this.offMeridian(a, b);
    if (WINDS.includes(nameOf(ask))) return this.component(nameOf(ask), a, b);
    throw new InputError(
      'Ask for one bearing, distance or angle, or for a compass bearing that is not due N, E, S or W.',
    );
  }
}

export function compassText(bearing: number, spec: FigureSpec): string {
  const off = Math.min(bearing % 180, 180 - (bearing % 180));
  return `${bearing < 90 || bearing > 270 ? 'N' : 'S'} ${formatNumber(Number(off.toFixed(9)), spec)}° ${bearing < 180 ? 'E' : 'W'}`;
}

export function solveBearings(parsed: Parsed): Outcome<BearingsModel> {
  const { ask, spec } = parsed;
  const chart = chartOf(parsed);
  const survey = new Survey(chart, spec.unit);
  const isOff = ({ from, to, bearing }: Chart['legs'][number]): boolean =>
    bearing !== undefined && !(Math.abs(inTurn(survey.course(from, to) - bearing + 180) - 180) < 1e-6);
  if (chart.legs.some(isOff))
    return { outcome: 'contradictory', reason: 'No places have all these bearings and distances.' };
  if (chart.places.size < chart.names.length)
    return { outcome: 'unsupported', reason: 'Each place needs a bearing to or from another.' };
  survey.addBackBearings();
  if (chart.names.length === 3) {
    if (chart.names.some((vertex) => survey.size(vertex) < 1e-6))
      return { outcome: 'unsupported', reason: 'The three places are in a line.' };
    // With the length of the third side in place of a bearing, the triangle could lie two ways.
    if (chart.legs.some(({ bearing }) => bearing === undefined))
      return { outcome: 'unsupported', reason: 'Each given distance needs its bearing.' };
    survey.addTriangle();
  }
  const outcome = solveSystem(survey.system, survey.goalOf(ask), spec, { chart });
  if (outcome.outcome !== 'determined' || !isCall(ask, 'bearing', 'compassBearing')) return outcome;
  if (isCall(ask, 'bearing')) return { ...outcome, text: threeFigures(outcome.text) };
  const [from = '', to = ''] = placesIn(ask, chart.names, 2);
  const text = compassText(survey.course(from, to), spec);
  return { ...outcome, answer: { type: 'text', value: text }, text };
}
