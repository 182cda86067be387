/** A spec past any of these is refused before any solving starts. */
export const LIMITS = {
  points: 60,
  unknowns: 30,
  objects: 200,
  constraints: 200,
  /** In one object, fact or ask. */
  characters: 1000,
  /** In all of them together. */
  totalCharacters: 12_000,
  nesting: 50,
} as const;
