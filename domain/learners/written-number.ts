/**
 * A number as any spreadsheet writes it: `1.2E+03`, `7,5`, `1.234,5`, `1 234,5`, `1,234.5`. Undefined for anything
 * else, and for `1,234`, which is two different numbers.
 */
export function writtenNumber(text: string): number | undefined {
  const digits = text
    .trim()
    .replace('−', '-')
    .replace(/^[-+]?\d{1,3}(?:[\s'’]\d{3})+(?:[.,]\d+)?$/, (grouped) => grouped.replace(/[\s'’]/g, ''))
    .replace(/^[-+]?\d{1,3}(?:\.\d{3})+,\d+$/, (grouped) => grouped.replaceAll('.', '').replace(',', '.'))
    .replace(/^[-+]?\d{1,3}(?:,\d{3})+\.\d+$/, (grouped) => grouped.replaceAll(',', ''))
    .replace(/^(?![-+]?[1-9]\d{0,2},\d{3}$)([-+]?\d+),(?=\d)/, '$1.');
  const isNumber = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i.test(digits) && Number.isFinite(Number(digits));
  return isNumber ? Number(digits) : undefined;
}
