/** What an installer needs to know. */
export interface ToolContext {
  cacheDirectory: string;
  /** Tells the user what is being fetched and how large it is, one line at a time. */
  notify(message: string): void;
}
