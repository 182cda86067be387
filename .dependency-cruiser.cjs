// The import rules of docs/architecture.md.
const only = (name, from, allowed, extra = {}) => ({
  name,
  severity: 'error',
  from: { path: from },
  to: { pathNot: allowed, ...extra },
});
const LOCAL = { dependencyTypes: ['local'] };
const VALUES = { dependencyTypesNot: ['type-only'] };
// What the page, the store and the readers need, without loading every topic.
const MATHS_WITHOUT_TOPICS =
  '^domain/maths/(answers/|expression/|(problem|worksheet|item-models/item-model|item-models/choose|picture/svg|item/unverified)\\.ts$)';

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true, viaOnly: VALUES } },
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'no-dev-dependencies',
      severity: 'error',
      from: { pathNot: '^web/' },
      to: { dependencyTypes: ['npm-dev'], ...VALUES },
    },
    only('domain-stands-alone', '^domain/', '^domain/', LOCAL),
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
      to: {
        path: '^activities/(requesta|vista)/',
        pathNot: '(\\.prompt|/section|/math-agent|/validator|/together|/blind-reviewer|/brief-[a-z]+)\\.ts$',
      },
    },
    only('workflows-use-types-only', '^workflows/', ['^workflows/', '@temporalio/workflow'], VALUES),
    only(
      'sandbox-knows-its-protocol-only',
      '^services/sandbox/',
      ['^services/sandbox/', '^domain/sandbox-protocol', '^adapters/package-root'],
      LOCAL,
    ),
    only('client-stands-alone', '^client/', ['^client/', 'eventsource-parser'], VALUES),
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
