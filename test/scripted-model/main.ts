// npm run scripted-model -- [--port N] [--latency-ms N] [--fault-rate 0.2]
import { parseArgs } from 'node:util';
import { seededRandom } from '../../domain/random.js';
import { scriptedReplies } from './script.js';
import { faults, startScriptedModel } from './server.js';

const { values } = parseArgs({
  options: {
    port: { type: 'string', default: '8098' },
    'latency-ms': { type: 'string', default: '0' },
    'fault-rate': { type: 'string', default: '0' },
  },
});
const random = seededRandom('faults');
const trouble = [faults.rateLimit(1), faults.overloaded(), faults.disconnect(), faults.refusal(), faults.brokenJson()];
const usual = scriptedReplies();
const { env } = await startScriptedModel({
  port: Number(values.port),
  latencyMs: Number(values['latency-ms']),
  respond: (request) =>
    random() < Number(values['fault-rate']) ? trouble[Math.floor(random() * trouble.length)]! : usual(request),
});
for (const [name, value] of Object.entries(env)) console.log(`export ${name}=${value}`);
