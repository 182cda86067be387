import { InputError } from '../input-error.js';

/** A file that can be read in two ways. The last sentence names the flag, so that a page can put its own in that place. */
export class NeedsChoice extends InputError {
  constructor(
    readonly field: 'cells' | 'form' | 'numbered' | 'printedBy' | 'sheet',
    message: string,
  ) {
    super(message);
  }
}
