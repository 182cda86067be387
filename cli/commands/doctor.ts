import type { Command } from 'commander';
import type { Finding } from '../../services/doctor/finding.js';
import { EXIT } from '../exit-status.js';
import { type JsonFlag, type ServerFlag, subcommand, withServerFlag } from '../flags.js';
import { print, printJson, table } from '../terminal.js';

export function addDoctor(program: Command): void {
  withServerFlag(subcommand(program, 'doctor', 'check each part, and say how to mend what is wrong')).action(doctor);
}

async function examine(server: string | undefined): Promise<Finding[]> {
  if (server) {
    const { remoteClient } = await import('../with-client.js');
    return (await import('../../services/doctor/remote.js')).examineServer(remoteClient(server));
  }
  const { withMachine } = await import('../with-machine.js');
  return withMachine((await import('../../services/doctor/local.js')).examineMachine);
}

async function doctor({ json, server }: JsonFlag & ServerFlag): Promise<void> {
  const findings = await examine(server);
  const ok = findings.every(({ state }) => state !== 'failed');
  if (json) printJson({ ok, findings });
  else print(table(findings.map(({ part, state, detail }) => [part, state, detail])));
  if (!ok) process.exitCode = EXIT.failed;
}
