/** Which version's shuffle a form was printed with. */
export const SHUFFLES = ['current', '0.1'] as const;
export type Shuffle = (typeof SHUFFLES)[number];
