/** A `File` will do. */
export type FileToSend = { name: string; content: Blob | Uint8Array | string } | (Blob & { name: string });

export function formOf(fields: Record<string, FileToSend[]>): FormData {
  const form = new FormData();
  for (const [field, files] of Object.entries(fields))
    for (const file of files)
      form.append(field, 'content' in file ? new Blob([file.content as string]) : file, file.name);
  return form;
}
