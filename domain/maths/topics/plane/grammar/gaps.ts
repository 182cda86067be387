// Where an extension's rules join the grammar.
import type { Quantity } from './dimension.js';
import { gap } from './phrase.js';

export const moreMeasures = gap<Quantity>();
/** What can be asked for, other than a measure. */
export const moreGoals = gap<Quantity>();
/** What has coordinates, other than a point with a name. */
export const morePlaces = gap<string>();
/** What a point can lie on. */
export const moreLoci = gap<string>();
export const moreStatements = gap<void>();
