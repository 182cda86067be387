// VISTA's Code Executor: runs the drawing in the sandbox. Beyond the paper, it audits what was really drawn.
import { workedOf } from '../../domain/maths/index.js';
import { mathAgent, sentBack } from './math-agent.js';

export const codeExecutor = mathAgent(async ({ sandbox, store, work }) => {
  const { drawing } = work;
  if (drawing?.code === undefined) return [{ verdict: 'drawn', detail: 'no figure' }, { feedback: [] }];
  const builtIn = drawing.by === 'built-in';
  const rendered = await sandbox.render({ code: drawing.code, builtIn });
  if (!rendered.ok) {
    const { kind, message } = rendered.error;
    return [
      { verdict: builtIn ? 'failed' : 'revise', detail: kind },
      sentBack([`${kind}: ${message}`], 'the drawing failed'),
    ];
  }

  const worked = workedOf(work);
  const findings = worked?.topic.drawing?.audit(worked.solved, rendered.scene) ?? [];
  const detail = [...new Set(findings.map(({ rule }) => rule))].join(', ');
  if (findings.length > 0 && !builtIn) {
    return [
      { verdict: 'revise', detail },
      sentBack(
        findings.map(({ message }) => message),
        'the drawing failed its audit',
      ),
    ];
  }
  // The built-in drawing has no author to go back to, so its findings go to the reviewer.
  const file = await store.files.put(Buffer.from(rendered.png, 'base64'));
  return [
    { verdict: 'drawn', detail },
    { drawing: { ...drawing, file, warnings: findings }, feedback: [] },
  ];
});
