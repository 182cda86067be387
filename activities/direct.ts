// The agents' work that needs no model and no workflow, so an operation may ask for it at once. Each loads on first use.
export const DIRECT_AGENTS = {
  mathCalls: async () => (await import('./estimate/math-calls.js')).mathCalls,
  readingCalls: async () => (await import('./estimate/reading-calls.js')).readingCalls,
  editedVersion: async () => (await import('./review/edit.js')).editedVersion,
  abandonNight: async () => (await import('./nightly/night-keeper.js')).abandon,
};

export type DirectAgents = typeof DIRECT_AGENTS;
