// A prompt may hold several tasks. A script answers one at a time, and sees the prompt as if it held only that one.
import { Fault } from './faults.js';
import type { Respond } from './server.js';

const TASK = /<task>\nid (\d+)\n[\s\S]*?\n<\/task>\n/g;

export function taskByTask(respond: Respond): Respond {
  return async (request) => {
    const tasks = [...request.text.matchAll(TASK)];
    if (tasks.length === 0) return respond(request);
    const common = request.text.replace(TASK, '');
    const entries = await Promise.all(tasks.map(([task]) => respond({ ...request, text: common + task })));
    const whole = entries.find((entry) => entry instanceof Fault || typeof entry === 'string');
    return (
      whole ?? { replies: entries.map((entry, index) => ({ id: Number(tasks[index]![1]), ...(entry as object) })) }
    );
  };
}
