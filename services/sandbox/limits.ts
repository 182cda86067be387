const MEBIBYTE = 2 ** 20;

/** What one job may use, besides time, which is a setting. */
export const LIMITS = {
  codeBytes: MEBIBYTE,
  /** Address space, of which the libraries take about a third. */
  memoryBytes: 640 * MEBIBYTE,
  scratchBytes: 16 * MEBIBYTE,
  fileBytes: 8 * MEBIBYTE,
  printedBytes: MEBIBYTE,
  pngBytes: 8 * MEBIBYTE,
  /** The scene or the error, as JSON. */
  reportBytes: 4 * MEBIBYTE,
  messageLength: 2000,
  pixels: 16_000_000,
};
