/** `crypto.randomUUID` is missing on a page that is served without HTTPS. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
