// The import rules of docs/architecture.md.
const LOCAL = { dependencyTypes: ['local'] };
const VALUES = { dependencyTypesNot: ['type-only'] };
const NAMES = 'workflows/(queues|stamped-id|nightly/names)';

/** From the bottom up: what each folder may import beside itself, and of what else it may import only types. */
const LAYERS = {
  domain: { uses: [] },
  schemas: { uses: ['domain'] },
  client: { uses: [], types: ['domain', 'schemas'] },
  adapters: { uses: ['domain'] },
  activities: { uses: ['domain'], types: ['adapters'] },
  workflows: { uses: [], types: ['domain', 'adapters', 'activities'] },
  operations: { uses: ['domain', 'schemas', 'adapters', NAMES], types: ['activities', 'workflows'] },
  web: { uses: ['domain', 'client', 'adapters/exporters/formats/parts/latex'], types: ['schemas'] },
  'services/sandbox': { uses: ['domain/sandbox-protocol', 'adapters/package-root'] },
  'services/embedded': { uses: ['domain', 'adapters', 'services/sandbox', NAMES] },
  'services/worker': { uses: ['domain', 'adapters', 'activities', 'operations', NAMES], types: ['workflows'] },
  'services/api': { uses: ['domain', 'schemas', 'adapters', 'operations', 'services/worker/metrics'] },
  'services/machine': {
    uses: ['domain', 'adapters', 'activities/direct', 'operations', 'services/(embedded|worker)', NAMES],
  },
  'services/doctor': { uses: ['domain', 'client', 'adapters', 'operations', 'services'] },
  cli: { uses: ['domain', 'client', 'adapters', 'operations', 'services'], types: ['schemas'] },
};

const layerRules = Object.entries(LAYERS).flatMap(([folder, { uses, types = [] }]) =>
  [
    [`${folder}-imports-downwards`, [...uses, ...types], LOCAL],
    [`${folder}-imports-only-types`, uses, { ...LOCAL, ...VALUES }],
  ].map(([name, allowed, kinds]) => ({
    name,
    severity: 'error',
    from: { path: `^${folder}[/.]` },
    to: { pathNot: `^(${[folder, ...allowed].join('|')})[/.]`, ...kinds },
  })),
);
const onlyPackage = (folder, name) => ({
  name: `${folder}-needs-one-package`,
  severity: 'error',
  from: { path: `^${folder}/` },
  to: { pathNot: [`^${folder}/`, name], ...VALUES },
});
// What the page, the store and the readers need, without loading every topic.
const MATHS_WITHOUT_TOPICS =
  '^domain/maths/(answers/|expression/|(problem|worksheet|item-models/item-model|item-models/choose|picture/svg|item/unverified)\\.ts$)';

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    ...layerRules,
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'no-dev-dependencies',
      severity: 'error',
      from: { pathNot: '^web/' },
      to: { dependencyTypes: ['npm-dev'], ...VALUES },
    },
    {
      name: 'no-node',
      severity: 'error',
      from: { path: '^(domain|activities|client|web|schemas)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'maths-has-one-door',
      severity: 'error',
      // The benchmark's translator measures plane's solver itself.
      from: { pathNot: '^(domain/maths|adapters/geometry3k|bench)/' },
      to: { path: '^domain/maths/', pathNot: ['^domain/maths/index\\.ts$', MATHS_WITHOUT_TOPICS], ...VALUES },
    },
    {
      name: 'topics-stand-apart',
      severity: 'error',
      from: { path: '^domain/maths/topics/(?!plane/)([^/]+)/' },
      to: { path: '^domain/maths/topics/', pathNot: '^domain/maths/topics/($1|plane)/' },
    },
    {
      name: 'plane-knows-no-other-topic',
      severity: 'error',
      from: { path: '^domain/maths/topics/plane/' },
      to: { path: '^domain/maths/topics/(?!plane/)' },
    },
    {
      name: 'topics-are-reached-by-their-index',
      severity: 'error',
      from: { path: '^domain/maths/(?!topics/)' },
      to: { path: '^domain/maths/topics/[^/]+/' },
    },
    {
      name: 'no-temporal',
      severity: 'error',
      from: { path: '^(domain|adapters|activities)/' },
      to: { path: '@temporalio' },
    },
    {
      name: 'agents-do-not-import-agents',
      severity: 'error',
      from: { path: '^activities/(requesta|vista)/' },
      to: {
        path: '^activities/(requesta|vista)/',
        pathNot: '(\\.prompt|/section|/math-agent|/validator|/together|/blind-reviewer|/brief-[a-z]+)\\.ts$',
      },
    },
    onlyPackage('workflows', '@temporalio/workflow'),
    onlyPackage('client', 'eventsource-parser'),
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
