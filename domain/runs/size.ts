/** A maths problem's own item counts, beside its variants. */
export const MOST_ITEMS_PER_SOURCE = 500;
export const MOST_VARIANTS = MOST_ITEMS_PER_SOURCE - 1;
export const MOST_ITEMS_PER_RUN = 1_000_000;
