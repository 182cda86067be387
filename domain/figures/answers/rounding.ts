/** Rounds halves away from zero, as schools do. By default to two places, and never under three significant digits. */
export function roundedText(value: number, decimals?: number): string {
  const places = decimals ?? Math.min(20, Math.max(2, 2 - Math.floor(Math.log10(Math.abs(value) || 1))));
  // A solved 2.5 may arrive as 2.4999999999999996, and 1.005 is stored just under itself.
  const scaled = Math.abs(value) * 10 ** places;
  const rounded = Math.round(scaled + Math.min(1e-4, scaled * 1e-11)) / 10 ** places;
  const digits = rounded.toLocaleString('en-US', {
    useGrouping: false,
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
  return value < 0 && rounded > 0 ? `-${digits}` : digits;
}
