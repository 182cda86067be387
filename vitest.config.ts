import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limits only catch a hang: tests start real servers on slow machines.
  test: { maxWorkers: 2, include: ['test/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 600_000 },
});
