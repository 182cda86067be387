/** The verdict of an attempt that threw and will not be tried again. One that will be is an `error`. */
export const GAVE_UP = 'gave up';

export function isError(verdict: string): boolean {
  return verdict === 'error' || verdict === GAVE_UP;
}
