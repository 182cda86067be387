// Solves a programme with HiGHS. It blocks its thread until it is done.
import loader from 'highs';
import type { Programme, Solve } from '../../domain/assembly/programme.js';

/** Its types describe CommonJS, where the loader would be one level down. */
const loadHighs = loader as unknown as typeof loader.default;
const FEASIBLE = 2;

/** A row that may be broken gets a continuous variable on each side, which takes up the excess at the row's weight. */
function modelOf({ costs, rows }: Programme) {
  const colCost = [...costs];
  const [starts, indices, values] = [[0], [] as number[], [] as number[]];
  for (const { terms, weight } of rows) {
    const slacks = weight ? [1, -1].map((sign) => [colCost.push(weight) - 1, sign] as const) : [];
    for (const [variable, coefficient] of [...terms, ...slacks]) {
      if (Math.abs(coefficient) < 1e-8) continue;
      indices.push(variable);
      values.push(coefficient);
    }
    starts.push(indices.length);
  }
  const size = { numCols: colCost.length, numRows: rows.length };
  return {
    ...size,
    colCost,
    colLower: colCost.map(() => 0),
    colUpper: colCost.map((_, column) => (column < costs.length ? 1 : Infinity)),
    integrality: Int32Array.from(colCost, (_, column) => Number(column < costs.length)),
    rowLower: rows.map(({ lower }) => lower),
    rowUpper: rows.map(({ upper }) => upper),
    matrix: { format: 'csr' as const, ...size, starts, indices, values },
  };
}

export async function highsSolver(): Promise<Solve> {
  const highs = await loadHighs();
  const { optimal, infeasible } = highs.constants.modelStatus;
  return (programme, { seconds, nodes, gap }) =>
    highs.withModel(modelOf(programme), (model) => {
      model.options.set({
        output_flag: false,
        time_limit: Math.max(seconds, 0.01),
        mip_abs_gap: gap,
        mip_rel_gap: 0,
        // The relaxation is nearly whole, and these take longer than the solve.
        presolve: 'off',
        mip_detect_symmetry: false,
        mip_heuristic_run_feasibility_jump: false,
        ...(nodes && { mip_max_nodes: nodes }),
      });
      model.run();
      const status = model.getModelStatus();
      const isFound = model.info.get('primal_solution_status') === FEASIBLE;
      return {
        values: isFound ? Array.from(model.getSolution().colValue, Math.round) : undefined,
        isProven: status === optimal || status === infeasible,
      };
    });
}
