// Many figures on one PNG, each at the size that a student sees unless that is too large for its cell.
import { svgToPng } from './png.js';

const [WIDTH, HEIGHT, CAPTION] = [500, 400, 20];

export function contactSheet(cells: { svg: string; caption: string }[], columns = 4): Promise<Buffer> {
  const drawn = cells.map(({ svg, caption }, index) => {
    const [x, y] = [(index % columns) * WIDTH, Math.floor(index / columns) * HEIGHT];
    const [width = 1, height = 1] = ['width', 'height'].map((side) =>
      Number(new RegExp(` ${side}="([\\d.]+)`).exec(svg)?.[1]),
    );
    const shrink = Math.min(1, (WIDTH - 8) / width, (HEIGHT - CAPTION - 4) / height);
    const corner = [x + (WIDTH - shrink * width) / 2, y + (HEIGHT + CAPTION - shrink * height) / 2];
    return `<rect x="${x}" y="${y}" width="${WIDTH}" height="${HEIGHT}" fill="#fff" stroke="#999"/>
      <g transform="translate(${corner}) scale(${shrink})">${svg}</g>
      <text x="${x + 4}" y="${y + 16}" font-size="14" fill="#c00">${caption.replace(/[<&]/g, '')}</text>`;
  });
  const across = Math.max(1, Math.min(columns, cells.length));
  const size = `width="${across * WIDTH}" height="${Math.max(1, Math.ceil(cells.length / columns)) * HEIGHT}"`;
  return svgToPng(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${drawn.join('')}</svg>`, 1);
}
