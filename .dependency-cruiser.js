// Who may import whom under src/. docs/architecture.md gives the same rules in prose.

/** What each part of src/ may import, beside itself. */
const LAYERS = {
  'index.ts': ['rules', 'cards'],
  rules: [],
  cards: ['rules'],
  match: ['rules', 'cards'],
  protocol: ['rules', 'cards', 'match'],
  reports: ['rules', 'cards', 'match', 'protocol'],
  text: ['cards'],
  art: ['rules'],
  print: ['rules', 'cards', 'text', 'art'],
  web: ['rules', 'cards', 'match', 'protocol', 'reports', 'text', 'art', 'print'],
  server: ['rules', 'cards', 'match', 'protocol', 'reports', 'text'],
  cli: ['rules', 'cards', 'match', 'protocol', 'reports', 'text', 'art', 'print', 'server'],
};

const OWN_FILES = '[^/]+$';
const SUBFOLDERS = '[^/]+/';

/**
 * Inside these folders, each row imports only from those before it. In any other folder, the
 * subfolders come first and the folder's own files last. List a folder here when its subfolders
 * have subfolders: `folder-circle` alone misses a circle that enters and leaves at different depths.
 */
const ROWS = {
  'src/server': [
    'base/',
    'store/',
    'room/',
    'kinds/',
    'socket/',
    'http/',
    'classes/',
    'cluster/',
    OWN_FILES,
  ],
  'src/web': [
    'platform/',
    'ui/',
    'data/',
    'play/',
    'reports/',
    'modes/',
    'pages/',
    'app/',
    OWN_FILES,
  ],
  'src/web/modes/room': ['parts/', 'quick/', 'party/', OWN_FILES],
  'src/web/platform': [OWN_FILES, SUBFOLDERS],
  'src/web/play': ['aloud/', 'cloth/', OWN_FILES, SUBFOLDERS],
  'src/web/ui': ['pictures/', OWN_FILES, 'fields/'],
};

const rules = [
  ...Object.entries(LAYERS).map(([part, below]) => ({
    name: 'layers',
    comment: 'A part of src/ imports only the parts that LAYERS gives it.',
    from: { path: `^src/${part}(/|$)` },
    to: { path: '^src/', pathNot: [part, ...below].map((name) => `^src/${name}/`) },
  })),
  ...Object.entries(ROWS).flatMap(([folder, rows]) => {
    const paths = rows.map((row) => `^${folder}/${row}`);
    return paths.map((path, index) => ({
      name: 'rows',
      comment: 'A row imports only from those before it in ROWS.',
      from: { path },
      to: { path: `^${folder}/`, pathNot: paths.slice(0, index + 1) },
    }));
  }),
  {
    name: 'subfolders-first',
    comment: 'A subfolder does not import the files of a folder around it, unless ROWS says so.',
    from: {},
    to: {
      ancestor: true,
      path: '^src/',
      pathNot: Object.keys(ROWS).map((folder) => `^${folder}/${OWN_FILES}`),
    },
  },
  {
    name: 'modes-and-pages-apart',
    comment: 'One mode or page never imports another.',
    from: { path: '^src/web/((?:modes|pages)/[^/]+)/' },
    to: { path: '^src/web/(modes|pages)/', pathNot: '^src/web/$1/' },
  },
  {
    name: 'messages-not-loaded',
    comment: 'These messages load with a mode or page, and not with home or the first table.',
    from: { path: '^src/web/', pathNot: '^src/web/(reports/|modes/(?!bots/)|pages/(?!home/))' },
    to: { path: '^src/(print/|text/rules|text/deck-faults)' },
  },
  {
    name: 'node',
    comment: "Only the server and the commands may use Node's modules.",
    from: { pathNot: '^src/(server|cli)/' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'colyseus',
    comment: 'Only the sockets, the cluster and the room client may use Colyseus.',
    from: { pathNot: '^src/(server/socket|server/cluster|web/play)/' },
    to: { path: 'node_modules/@colyseus/' },
  },
  {
    name: 'folder-circle',
    comment: 'No folder imports one that imports it back, even for types or lazily.',
    scope: 'folder',
    from: {},
    to: { circular: true },
  },
  {
    name: 'file-circle',
    comment: 'No file imports one that imports it back, even for types.',
    from: {},
    to: { circular: true },
  },
  {
    name: 'unresolved',
    comment: 'The other rules cannot judge an import whose file was not found.',
    from: {},
    to: { couldNotResolve: true },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    exclude: '^src/.*\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
