import { build } from 'esbuild';
import { minify } from 'vite';
import { fromRoot } from '../../../scripts/root.mjs';
import { leaveToRest } from './later-parts.mjs';
import { BORROW_PARTS } from './lent-parts.mjs';

export const inPackage = (...parts) => fromRoot('packages/embed', ...parts);

const BROWSERS = ['safari15', 'chrome90', 'firefox91'];

const BANNER = "/*! Learn 'Em, with Preact, fflate and uqr. All MIT: see licences.txt. */";

/** Has Chromium compile a fetched script as it downloads, off the main thread, and not when a child first taps. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';

/** A classic script cannot import, so esbuild would put every lazy part inside it. This makes it fetch them. */
const FETCH_LAZY_PARTS = {
  name: 'fetch-lazy-parts',
  setup({ onResolve }) {
    for (const name of ['load-sounds', 'load-hand-in', 'load-settings', 'load-garden']) {
      onResolve({ filter: new RegExp(`/${name}$`) }, () => ({ path: inPackage(`src/folder/${name}.ts`) }));
    }
  },
};

/**
 * esbuild wraps whatever an `import()` can reach in a function, which costs bytes even where that call is dropped.
 * No call is left in a script that fetches its lazy parts.
 */
const IGNORE_IMPORT_CALLS = {
  name: 'ignore-import-calls',
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === 'dynamic-import' ? { path, external: true } : undefined,
    );
  },
};

const OWN_PREACT = { react: 'preact/compat', 'react-dom': 'preact/compat' };

const BORROWED = './src/folder/borrowed-preact.ts';
const BORROWED_PREACT = { react: BORROWED, 'react/jsx-runtime': BORROWED };

const BORROW_SHARED_STATE = {
  name: 'borrow-shared-state',
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\/(contexts|speaker|watch)$/ }, () => ({
      path: inPackage(BORROWED),
      sideEffects: false,
    }));
  },
};

/** The text of one bundle. */
export async function bundle(options) {
  const { outputFiles } = await build({
    absWorkingDir: inPackage(),
    tsconfig: fromRoot('tsconfig.base.json'),
    bundle: true,
    write: false,
    target: BROWSERS,
    legalComments: 'none',
    ...options,
  });
  return outputFiles[0].text;
}

/**
 * A classic script that runs the React components on Preact. The imports in `source` are from src/. `rest` is the
 * second script of a link, whose components this one leaves out.
 */
export async function bundleScript(
  source,
  { holdsLazyParts = false, borrowsPreact = false, borrowsParts = false, rest } = {},
) {
  const script = await bundle({
    stdin: { contents: source, loader: 'ts', resolveDir: inPackage('src') },
    minify: true,
    charset: 'utf8',
    // Chrome 90 has `?.`. esbuild would rewrite them all for one fault, in `f?.(...list, more)`, which we never write.
    supported: { 'optional-chain': true },
    plugins: [
      ...(holdsLazyParts ? [] : [FETCH_LAZY_PARTS, IGNORE_IMPORT_CALLS]),
      borrowsPreact && BORROW_SHARED_STATE,
      borrowsParts && BORROW_PARTS,
      rest && leaveToRest(rest),
    ].filter(Boolean),
    alias: borrowsPreact ? BORROWED_PREACT : OWN_PREACT,
  });
  if (/\bimport\(/.test(script)) throw new Error('A classic script cannot import. See FETCH_LAZY_PARTS.');
  // A second minifier finds about 3% more, after gzip.
  const { code } = await minify('script.js', script, { compress: { target: BROWSERS } });
  return (borrowsPreact ? COMPILE_AHEAD : '') + BANNER + toAscii(code);
}

/** The same, for a script that is written into a page. */
export async function bundleInline(source, options) {
  const script = await bundleScript(source, options);
  if (/<\/script|<!--/i.test(script)) throw new Error('A script would end its own <script> element.');
  return script;
}

/** A portal may serve a script, or the page around it, as something other than UTF-8. */
function toAscii(script) {
  return script.replace(/[^\0-~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
