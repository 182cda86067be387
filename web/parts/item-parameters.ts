import type { ItemDetail } from '../../client/index.js';
import type { Stat } from './page.js';

type Parameters = NonNullable<NonNullable<ItemDetail['statistics']>['parameters']>;

const withError = (value: number, error: number): string =>
  `${value
    .toFixed(2)
    .replace(/^-(?=0\.00)/, '')
    .replace('-', '−')} ± ${error.toFixed(2)}`;

export function parameterStats(parameters: Parameters | undefined): Stat[] {
  if (!parameters) return [];
  const { a, b, aError, bError, model } = parameters;
  return [
    ['Difficulty', withError(b, bError), 'ability for an even chance'],
    ['Slope', withError(a, aError), model === 'rasch' ? 'shared by the questions' : 'steeper separates better'],
  ];
}
