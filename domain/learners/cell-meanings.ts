/** What a cell of responses may hold: an option's letter, text, id or number, or only a 1 or 0. */
export const CELL_MEANINGS = ['letters', 'texts', 'ids', 'from-1', 'from-0', 'scores'] as const;
export type CellMeaning = (typeof CELL_MEANINGS)[number];
