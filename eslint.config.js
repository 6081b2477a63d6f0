import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/*.stories.tsx', 'e2e/**'];

/** A folder of core may import from the rows above its own, and from nothing else in core. */
const CORE_LAYERS = [
  ['random'],
  ['letters'],
  ['words'],
  ['packs'],
  ['sounds'],
  ['arcade', 'progress'],
  ['games', 'garden'],
  ['run'],
  ['activity'],
  ['lesson'],
  ['scheme'],
  ['import'],
  ['classroom'],
];

const forbid = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const oneWay = (regex) => ({ regex, message: 'Imports run one way: apps → embed → react → core.' });
const aboveCore = oneWay('^(@learn-em/|p?react|node:)');

/** tsconfig.base.json resolves no other name, so a path is the only way past a package's entries. */
const intoPackage = {
  regex: '(^|/)(packages|apps|core|react|embed|demo)/(src|dist|test)/|^(\\.\\./)+test/',
  message: 'Reach another package by its public entries or its internal one. Test helpers are for tests.',
};
const intoInternal = { regex: '/internal$', message: "Apps use the packages' public exports only." };

const coreLayerRules = CORE_LAYERS.flatMap((row, index) =>
  row.map((folder) => {
    const later = CORE_LAYERS.slice(index)
      .flat()
      .filter((other) => other !== folder);
    return forbid([`packages/core/src/${folder}/**`], aboveCore, intoPackage, {
      regex: `^(\\.\\./)+(${[...later, 'index', 'internal'].join('|')})(/|$)`,
      message: 'See CORE_LAYERS in eslint.config.js.',
    });
  }),
);

export default ts.config(
  { ignores: ['**/dist/', '**/generated/', '**/temp/', 'test-results/'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.tsx'], ...jsxA11y.flatConfigs.recommended },
  // Our components' own autoFocus prop is opt-in, and never scrolls the page.
  { files: ['**/*.tsx'], rules: { 'jsx-a11y/no-autofocus': ['error', { ignoreNonDOM: true }] } },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'warn' },
  },
  // The plugin's other rules compile each component, which is slow, and matters only for what is shipped.
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'packages/core/**'],
    rules: reactHooks.configs.flat.recommended.rules,
  },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['packages/core/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'localStorage', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Core has no clock.' },
      ],
    },
  },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'packages/core/src/games/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ObjectExpression > Property[key.name="opaque"]',
          message: "Only a game's own rules write `opaque`.",
        },
      ],
    },
  },
  ...coreLayerRules,
  forbid(['packages/react/src/**'], intoPackage, oneWay('^@learn-em/(embed|react|core/import)')),
  forbid(['packages/embed/src/**'], intoPackage, oneWay('^@learn-em/(embed|core/import)')),
  forbid(['apps/demo/src/**'], intoPackage, intoInternal),
  forbid(['apps/terminal/src/**'], intoPackage, intoInternal, oneWay('^@learn-em/(react|embed)')),
);
