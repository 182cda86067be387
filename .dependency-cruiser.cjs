// The import rules of docs/architecture.md.
const only = (name, from, allowed, extra = {}) => ({
  name,
  severity: 'error',
  from: { path: from },
  to: { pathNot: allowed, ...extra },
});
const LOCAL = { dependencyTypes: ['local'] };
const VALUES = { dependencyTypesNot: ['type-only'] };

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true, viaOnly: VALUES } },
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'no-dev-dependencies',
      severity: 'error',
      from: { pathNot: '^services/api/web/' },
      to: { dependencyTypes: ['npm-dev'], ...VALUES },
    },
    only('domain-stands-alone', '^domain/', '^domain/', LOCAL),
    {
      name: 'no-node',
      severity: 'error',
      from: { path: '^(domain|activities|client|services/api/(web|schemas))/' },
      to: { dependencyTypes: ['core'] },
    },
    only('adapters-use-domain', '^adapters/', '^(adapters|domain)/', LOCAL),
    {
      name: 'no-temporal',
      severity: 'error',
      from: { path: '^(domain|adapters|activities)/' },
      to: { path: '@temporalio' },
    },
    only('activities-use-domain', '^activities/', '^(activities|domain|adapters)/', LOCAL),
    {
      name: 'adapter-types-only',
      severity: 'error',
      from: { path: '^activities/' },
      to: { path: '^adapters/', ...VALUES },
    },
    {
      name: 'agents-do-not-import-agents',
      severity: 'error',
      from: { path: '^activities/(requesta|vista)/' },
      to: { path: '^activities/(requesta|vista)/', pathNot: '(\\.prompt|/section|/math-agent|/validator)\\.ts$' },
    },
    only('workflows-use-types-only', '^workflows/', ['^workflows/', '@temporalio/workflow'], VALUES),
    only(
      'sandbox-knows-its-protocol-only',
      '^services/sandbox/',
      ['^services/sandbox/', '^domain/sandbox-protocol'],
      LOCAL,
    ),
    only('client-stands-alone', '^client/', '^client/', VALUES),
    { name: 'services-do-not-use-the-cli', severity: 'error', from: { path: '^services/' }, to: { path: '^cli/' } },
    {
      name: 'cli-runs-no-pipeline',
      severity: 'error',
      from: { path: '^cli/' },
      to: { path: '^(activities|workflows)/|^adapters/(models|sandbox|store)/|@temporalio', ...VALUES },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
