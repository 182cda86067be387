import type { NightlyWorld } from '../../activities/nightly/world.js';

export function nightlyAdapters(_env: NodeJS.ProcessEnv): NightlyWorld {
  return {};
}
