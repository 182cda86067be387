// npm run bench -- NAME [ARGUMENTS]
import { readdirSync } from 'node:fs';

const names = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts') && file !== 'main.ts')
  .map((file) => file.slice(0, -'.ts'.length));
const [name = ''] = process.argv.splice(2, 1);
if (names.includes(name)) await import(`./${name}.js`);
else {
  console.error(`Name a benchmark: ${names.join(', ')}.`);
  process.exitCode = 2;
}
