const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/**
 * The fractions that a spreadsheet may have turned into this date: it shows a typed 1/2 as 2-Jan or 01-Feb, by its
 * country, and 1/32 as Jan-32. Empty for any other text.
 */
export function fractionsBehind(cell: string): string[] {
  const [, day, name = '', year] = /^(?:(\d{1,2})[-/.] ?)?([a-z]{3})(?:-(\d\d))?$/i.exec(cell) ?? [];
  const month = MONTHS.indexOf(name.toLowerCase()) + 1;
  if (month === 0 || !day === !year) return [];
  return [...new Set(day ? [`${month}/${Number(day)}`, `${Number(day)}/${month}`] : [`${month}/${Number(year)}`])];
}
