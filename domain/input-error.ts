/** Something the user gave us is wrong. The message is one line that names the cause and the fix. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
