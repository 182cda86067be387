/** `A 0 90, B 120 90` are pixels, and `|AB|` and `<ABC` abbreviate a length and an angle. */
export function row(places: string, strokes: string, text: string, diagram = ''): Record<string, unknown> {
  const forms = (list: string): string[] =>
    list
      .replace(/\|(\w)(\w)\|/g, 'LengthOf(Line($1, $2))')
      .replace(/<(\w)(\w)(\w)/g, 'MeasureOf(Angle($1, $2, $3))')
      .split(';')
      .filter(Boolean);
  const positions = places.split(', ').map((each) => each.split(' '));
  return {
    id: 1,
    dissolved_text_logic_forms: forms(text),
    diagram_logic_forms: forms(diagram),
    line_instances: strokes.split(' '),
    point_positions: Object.fromEntries(positions.map(([name, x, y]) => [name, [Number(x), Number(y)]])),
  };
}

export type Drawing = [places: string, strokes: string];
export const RIGHT: Drawing = ['A 0 0, B 160 120, C 0 120', 'AB BC AC'];
export const CEVIAN: Drawing = ['A 90 0, B 0 150, C 220 150, D 100 150', 'AB AC BC AD BD DC'];
export const TRAPEZOID: Drawing = ['A 40 0, B 160 0, C 200 100, D 0 100, E 20 50, F 180 50', 'AB BC CD AD EF'];
export const SQUARE: Drawing = ['A 0 0, B 100 0, C 100 100, D 0 100, O 50 50', 'AB BC CD AD'];
export const CIRCLE: Drawing = ['O 100 100, A 200 100, B 100 0, C 0 100, P 200 0', 'OA OB AC AP OP'];
export const TWO: Drawing = ['A 0 0, B 80 60, C 0 60, D 200 0, E 360 120, F 200 120', 'AB BC AC DE EF DF'];
export const ON_CIRCLE = [...'ABC'].map((name) => `PointLiesOnCircle(${name}, Circle(O, radius_0_0))`).join(';');
export const LEGS = 'Equals(|AC|, 6);Equals(|BC|, 8)';
export const SIDES = 'Equals(|AB|, 13);Equals(|BC|, 14);Equals(|AC|, 15)';
export const BASES = 'Equals(|AB|, 6);Equals(|CD|, 10)';
