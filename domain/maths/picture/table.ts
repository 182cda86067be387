// A ruled table whose first row is its headings.
import { line, polygon } from './marks.js';
import type { Picture, Shape } from './picture.js';
import { cropped } from './sketch.js';
import { FONT_PX, textSize } from './style.js';
import type { Point } from './vector.js';

const ROW_PX = 36;
const PADDING_PX = 32;
const LEAST_COLUMN_PX = 84;
const HEADING_TONE = 0.1;

export function tablePicture(rows: string[][]): Picture {
  const [headings = [], ...body] = rows;
  const widths = headings.map((_, column) =>
    Math.max(LEAST_COLUMN_PX, ...rows.map((row) => textSize(row[column] ?? '', FONT_PX.title)[0] + PADDING_PX)),
  );
  const leftOf = (column: number): number => widths.slice(0, column).reduce((sum, width) => sum + width, 0);
  const [right, bottom] = [leftOf(widths.length), -ROW_PX * rows.length];
  const downTo = (y: number): Point[] => [
    [0, 0],
    [right, 0],
    [right, y],
    [0, y],
  ];
  const cells = rows.flatMap((row, index) =>
    row.flatMap((text, column): Shape[] =>
      text
        ? [
            {
              kind: 'text',
              role: 'title',
              text,
              at: [(leftOf(column) + leftOf(column + 1)) / 2, -ROW_PX * (index + 0.5)],
            },
          ]
        : [],
    ),
  );
  const told = body.map(([head, ...rest]) => `${head}: ${rest.join(', ')}.`);
  return cropped(
    [
      { kind: 'fill', points: downTo(-ROW_PX), tone: HEADING_TONE },
      polygon('axis', downTo(bottom)),
      ...body.map((_, index) => line('mark', [0, -ROW_PX * (index + 1)], [right, -ROW_PX * (index + 1)])),
      ...widths.slice(1).map((_, index) => line('mark', [leftOf(index + 1), 0], [leftOf(index + 1), bottom])),
      ...cells,
    ],
    `A table with columns headed ${headings.filter(Boolean).join(', ')}. ${told.join(' ')}`,
  );
}
