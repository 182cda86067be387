import { bulkIntake } from './bulk-intake.js';
import { bulkVariants } from './bulk-variants.js';
import { findItem } from './find-item.js';

export const BULK_AGENTS = { bulkIntake, bulkVariants, findItem };
