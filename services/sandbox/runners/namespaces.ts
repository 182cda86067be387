// Ubuntu 24.04 and later let an ordinary user make namespaces only through a program that has an AppArmor profile.
import { readFileSync } from 'node:fs';

const SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
/** What bubblewrap then says, by how far it has got. */
const SYMPTOM = /setting up uid map: Permission denied|loopback: Failed RTM_NEW(?:ADDR|LINK)/;

export const HOW_TO_ALLOW =
  'Ubuntu 24.04 and later block bubblewrap for ordinary users until an administrator gives it an AppArmor profile (see "Ubuntu" in docs/operations.md). Docker needs none';

export function isBlockedByAppArmor(bubblewrapsWords: string): boolean {
  return SYMPTOM.test(bubblewrapsWords);
}

export function restrictsNamespaces(): boolean {
  try {
    return process.getuid?.() !== 0 && readFileSync(SWITCH, 'utf8').trim() === '1';
  } catch {
    return false;
  }
}
