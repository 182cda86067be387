/**
 * The id of a run, an import or a night. A script can make hundreds in one second, so the random part alone must tell
 * them apart. The caller brings the UUID, as a workflow's must be the same on replay.
 */
export function stampedId(kind: string, uuid: string): string {
  const stamp = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${kind}-${stamp}-${uuid.slice(0, 8)}`;
}
