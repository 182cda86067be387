import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Sandbox } from '../../adapters/sandbox/client.js';
import type { ToolContext } from '../../services/embedded/tools/tool-context.js';

export const tools: ToolContext = {
  cacheDirectory: process.env.ITEMWRIGHT_CACHE ?? join(homedir(), '.cache', 'itemwright'),
  notify: console.error,
};

/** One small geometry figure. The leaner the figure, the more a sandbox's own cost shows. */
export const FIGURE = `
import matplotlib.pyplot as plt
from matplotlib.patches import Arc, Circle
fig, ax = plt.subplots()
ax.plot([0, 4, 1, 0], [0, 0, 3, 0], 'k-')
ax.add_patch(Circle((2, 1), 5 ** 0.5, fill=False))
ax.add_patch(Arc((0, 0), 1, 1, theta2=71.6))
for label, x, y in [('A', -0.3, -0.2), ('B', 4.1, -0.2), ('C', 0.9, 3.15), ('72°', 0.5, 0.35), ('4', 2, -0.3)]:
    ax.text(x, y, label, fontsize=14)
ax.set_aspect('equal')
ax.axis('off')
`;

export async function drawFigure(sandbox: Sandbox): Promise<void> {
  const result = await sandbox.render({ code: FIGURE });
  if (!result.ok) throw new Error(`The figure failed: ${result.error.message}`);
}

export async function inParallel(jobs: number, callers: number, run: (index: number) => Promise<void>): Promise<void> {
  let next = 0;
  await Promise.all(
    Array.from({ length: callers }, async () => {
      while (next < jobs) await run(next++);
    }),
  );
}
