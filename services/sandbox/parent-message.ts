/** What the service tells the process that started it, when there is an IPC channel between them. */
export type ParentMessage = { url: string } | { notice: string } | { failure: string };
