import { createHash } from 'node:crypto';

const PAGE_HEIGHT = 792;
const PASSWORD_PADDING = Buffer.from('28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a', 'hex');

export const SCAN = 'q 612 0 0 792 0 0 cm /Scan Do Q';

/** Draws a line in Courier, whose letters are 0.6 em wide. `y` counts down from the top; `\x01` is the fi ligature. */
export function text(words: string, x: number, y: number, { size = 10, bold = false, font = '' } = {}): string {
  const escaped = words.replace(/[()\\]/g, '\\$&');
  return `BT /${font || (bold ? 'Bold' : 'Plain')} ${size} Tf ${x} ${PAGE_HEIGHT - y} Td (${escaped}) Tj ET`;
}

export function rule(x: number, y: number, width: number): string {
  return `${x} ${PAGE_HEIGHT - y} ${width} 0.4 re f`;
}

export function column(lines: string[], x: number, y: number, size = 10): string[] {
  return lines.map((line, index) =>
    text(line.trim(), x + line.search(/\S/) * size * 0.6, y + index * size * 1.2, { size }),
  );
}

/** A PDF with one list of drawing operations for each page. A password turns on 40-bit RC4, the simplest scheme. */
export function makePdf(pages: string[][], password?: string): Buffer {
  const lock = password === undefined ? undefined : encryption(password);
  const font = (name: string): string =>
    `<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding << /BaseEncoding /WinAnsiEncoding /Differences [1 /fi] >> >>`;
  const stream = (number: number, entries: string, data: string): string =>
    `<< ${entries} /Length ${data.length} >>\nstream\n${lock?.encrypt(number, data) ?? data}\nendstream`;
  // Fonts that say nothing of their glyphs but a name, so that each reads as its code.
  const bare = [...new Set(pages.flat().map((operation) => /^BT \/(?!Plain|Bold)(\w+)/.exec(operation)?.[1]))].map(
    (name) =>
      name &&
      `/${name} ${font(`ABCDEF+${name}`).replace('/Encoding', `/FirstChar 0 /Widths [${'600 '.repeat(256)}] /Encoding`)}`,
  );
  const resources = `<< /Font << ${bare.join(' ')} /Plain ${font('Courier')} /Bold ${font('Courier-Bold')} >> /XObject << /Scan 3 0 R >> >>`;
  const kids = pages.map((_, index) => `${4 + index * 2} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${kids}] /MediaBox [0 0 612 ${PAGE_HEIGHT}] /Resources ${resources} >>`,
    stream(3, '/Subtype /Image /Width 2 /Height 2 /ColorSpace /DeviceGray /BitsPerComponent 8', 'azza'),
    ...pages.flatMap((operations, index) => [
      `<< /Type /Page /Parent 2 0 R /Contents ${5 + index * 2} 0 R >>`,
      stream(5 + index * 2, '', operations.join('\n')),
    ]),
  ];

  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${lock?.trailer ?? ''} >>`;
  return Buffer.from(`${file}${table}${trailer}\nstartxref\n${file.length}\n%%EOF\n`, 'latin1');
}

function encryption(password: string): { trailer: string; encrypt(object: number, data: string): string } {
  const md5 = (...parts: Buffer[]): Buffer => createHash('md5').update(Buffer.concat(parts)).digest();
  const padded = Buffer.concat([Buffer.from(password), PASSWORD_PADDING]).subarray(0, 32);
  const owner = rc4(md5(padded).subarray(0, 5), padded);
  const key = md5(padded, owner, Buffer.from('ffffffff', 'hex'), Buffer.from('id')).subarray(0, 5);
  const user = rc4(key, PASSWORD_PADDING);
  return {
    trailer: `/ID [(id) (id)] /Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O <${owner.toString('hex')}> /U <${user.toString('hex')}> >>`,
    encrypt: (object, data) =>
      rc4(md5(key, Buffer.from([object, 0, 0, 0, 0])).subarray(0, 10), Buffer.from(data, 'latin1')).toString('latin1'),
  };
}

function rc4(key: Buffer, data: Buffer): Buffer {
  const state = Array.from({ length: 256 }, (_, index) => index);
  let j = 0;
  const mix = (i: number, extra: number): number => {
    j = (j + state[i]! + extra) % 256;
    [state[i], state[j]] = [state[j]!, state[i]!];
    return state[(state[i]! + state[j]!) % 256]!;
  };
  for (let i = 0; i < 256; i++) mix(i, key[i % key.length]!);
  j = 0;
  return Buffer.from(data.map((byte, index) => byte ^ mix((index + 1) % 256, 0)));
}
