// npm run bench -- calibration [PYTHON]: standard errors against repeated classes and, given a Python that has `girth`,
// both models against its estimates and its time.
import { execFileSync } from 'node:child_process';
import { loadavg } from 'node:os';
import { calibrate } from '../domain/calibration/calibrate.js';
import { mean } from '../domain/learners/statistics.js';
import { madeUpCurves, markedClass, scoresOf } from '../test/formats/logistic-class.js';

const GIRTH = `
import json, sys, time, numpy, girth
answers = numpy.array([[int(mark) for mark in row] for row in json.load(sys.stdin)]).T
found = {}
for name, estimate in (("parameters", girth.twopl_mml), ("rasch", girth.onepl_mml)):
    wall, cpu = time.perf_counter(), time.process_time()
    fit = estimate(answers)
    found[name] = dict(a=(fit["Discrimination"] * numpy.ones(len(answers))).tolist(), b=fit["Difficulty"].tolist(),
                       seconds=time.perf_counter() - wall, cpu=time.process_time() - cpu)
print(json.dumps(found))`;
const REPEATS = 200;
const MODELS = ['parameters', 'rasch'] as const;
const [python = ''] = process.argv.slice(2);

const compared = [];
for (const [learners = 0, items = 0] of python
  ? [
      [2000, 60],
      [500, 20],
    ]
  : []) {
  const scores = scoresOf(madeUpCurves(items, 1), learners, 1);
  const [started, cpu] = [performance.now(), process.cpuUsage()];
  const ours = [...calibrate([markedClass('class', scores)]).values()];
  const [ms, { user, system }] = [performance.now() - started, process.cpuUsage(cpu)];
  const env = { ...process.env, OPENBLAS_NUM_THREADS: '1' };
  const girth = JSON.parse(`${execFileSync(python, ['-c', GIRTH], { input: JSON.stringify(scores), env })}`);
  for (const model of MODELS) {
    const worst = (name: 'a' | 'b'): number =>
      Math.max(...ours.map((item, at) => Math.abs(item[model][name] - girth[model][name][at])));
    if (Math.max(worst('a'), worst('b')) > 0.05) process.exitCode = 1;
    compared.push({
      ...{ learners, items, model: ours[0]?.[model].model, a: worst('a').toFixed(3), b: worst('b').toFixed(3) },
      'both models, s (CPU)': `${(ms / 1000).toFixed(2)} (${((user + system) / 1e6).toFixed(2)})`,
      'girth, s (CPU)': `${girth[model].seconds.toFixed(2)} (${girth[model].cpu.toFixed(2)})`,
    });
  }
}
if (python) console.table(compared);

const errors = MODELS.map((model) => {
  const learners = model === 'rasch' ? 60 : 500;
  const curves = madeUpCurves(20, 2).map(({ a, b }) => ({ a: model === 'rasch' ? 1.2 : a, b }));
  const fits = Array.from({ length: REPEATS }, (_, seed) => [
    ...calibrate([markedClass('class', scoresOf(curves, learners, seed))]).values(),
  ]);
  const covered = (name: 'a' | 'b'): string =>
    mean(
      fits.flatMap((fit) =>
        fit.map(({ [model]: own }, at) =>
          Number(Math.abs(own[name] - (curves[at]?.[name] ?? 0)) < 1.96 * own[`${name}Error`]),
        ),
      ),
    ).toFixed(3);
  return { model: fits[0]?.[0]?.[model].model, learners, 'a within 1.96 errors': covered('a'), b: covered('b') };
});
console.table(errors);
console.log(`load ${loadavg()[0]?.toFixed(1)}`);
