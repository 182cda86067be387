import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

/** In CI nothing is skipped: a missing browser fails when its suite starts. */
export const noBrowser = !executablePath && process.env.CI !== 'true';

export function startChromium(): Promise<Browser> {
  if (!executablePath) throw new Error('Chromium is not on PATH.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
