const ROMAN: [number, string][] = [
  [1000, 'm'],
  [900, 'cm'],
  [500, 'd'],
  [400, 'cd'],
  [100, 'c'],
  [90, 'xc'],
  [50, 'l'],
  [40, 'xl'],
  [10, 'x'],
  [9, 'ix'],
  [5, 'v'],
  [4, 'iv'],
  [1, 'i'],
];
const MAX_ROMAN = 3999;
const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const GREEK = 'αβγδεζηθικλμνξοπρστυφχψω';

function roman(number: number): string {
  const [value, letters] = ROMAN.find(([value]) => value <= number) ?? [];
  return value ? letters + roman(number - value) : '';
}

function lettered(number: number, alphabet: string): string {
  if (number < 1) return '';
  return (
    lettered(Math.floor((number - 1) / alphabet.length), alphabet) + alphabet.charAt((number - 1) % alphabet.length)
  );
}

/** An entry's number in a style as CSS (`upper-roman`) or Word (`upperRoman`) names it. Any other gives digits. */
export function listNumber(number: number, style: string): string {
  if (number < 1 || number > MAX_ROMAN) return String(number);
  if (/zero/i.test(style)) return String(number).padStart(2, '0');
  const alphabet = /alpha|latin|letter/i.test(style) ? LATIN : /greek/i.test(style) ? GREEK : undefined;
  const label = /roman/i.test(style) ? roman(number) : alphabet ? lettered(number, alphabet) : String(number);
  return style.startsWith('upper') ? label.toUpperCase() : label;
}
