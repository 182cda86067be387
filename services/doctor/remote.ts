// What a server's API can tell of itself. Models and sandboxes belong to workers: run the doctor there.

import { VERSION } from '../../adapters/version.js';
import { ApiError, type Client } from '../../client/index.js';
import { type Finding, failed, ok, warning } from './finding.js';

const PATIENCE_MS = 20_000;

function inTime<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Error(`The server gave no answer in ${PATIENCE_MS / 1000} s.`));
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function refusal(error: Error): Finding {
  const status = error instanceof ApiError ? error.status : undefined;
  if (status === 401) return { part: 'token', ...failed(`${error.message} Set ITEMWRIGHT_TOKEN.`) };
  const down = status === 503 && /^(?:The )?(database|Temporal) /.exec(error.message)?.[1]?.toLowerCase();
  if (down)
    return { part: down, ...failed('The server cannot reach it. Run `itemwright doctor` there for the cause.') };
  return { part: 'server', ...failed(`${error.message} Check --server, and that \`itemwright serve\` runs there.`) };
}

export async function examineServer(client: Client): Promise<Finding[]> {
  const findings: Finding[] = [];
  try {
    const { version, caller } = await inTime(client.status());
    const server =
      version === VERSION ? ok(version) : warning(`${version}, and this is ${VERSION}. Upgrade the older one.`);
    findings.push(
      { part: 'server', ...server },
      { part: 'token', ...ok(caller.name ? `${caller.name} (${caller.role})` : 'none needed') },
      { part: 'database', ...ok('answers') },
    );
    const { workers, taskQueue } = await inTime(client.workers());
    const none = `None on the task queue ${taskQueue}, so every run waits. Start \`itemwright serve worker\`.`;
    findings.push(
      { part: 'temporal', ...ok('answers') },
      { part: 'workers', ...(workers > 0 ? ok(`${workers} on the task queue ${taskQueue}`) : failed(none)) },
    );
  } catch (error) {
    findings.push(refusal(error as Error));
  }
  return findings;
}
