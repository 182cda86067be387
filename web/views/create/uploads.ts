import { shared } from '../../state/shared.js';

/** Those under way. Each gives the names of the files that it could not add. */
export const uploads = shared<Promise<string[]>[]>([]);

export function follow(upload: Promise<string[]>): void {
  const followed = upload.finally(() => uploads.set(uploads.get().filter((other) => other !== followed)));
  uploads.set([...uploads.get(), followed]);
}

/** Waits for them all, also for those that begin meanwhile. */
export async function failedUploads(): Promise<string[]> {
  const failed: string[] = [];
  while (uploads.get().length > 0) failed.push(...(await Promise.all(uploads.get())).flat());
  return failed;
}
