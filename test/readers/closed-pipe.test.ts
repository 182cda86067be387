import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { packagePath } from '../../adapters/package-root.js';

it('ends with its own status when nothing reads its messages, as after `2>&1 | head`', async () => {
  const command = spawn(process.execPath, [packagePath('bin/itemwright.js'), 'extract', 'no-such-file.txt']);
  command.stderr.destroy();
  const [status] = await once(command, 'exit');
  expect(status).toBe(2);
});
