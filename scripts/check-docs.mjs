// Compiles each code example in the READMEs and docs as a module of its own, follows their relative links and anchors,
// and checks that the index lists every page and that every prop of every component is listed.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileExamples } from './compile-examples.mjs';
import { brokenLinks, linksOf } from './docs-links.mjs';
import { fromRoot } from './root.mjs';

const pages = [
  'README.md',
  ...readdirSync(fromRoot('packages')).map((name) => `packages/${name}/README.md`),
  ...readdirSync(fromRoot('docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const examples = [];
const faults = [];
for (const page of pages) {
  const text = readFileSync(fromRoot(page), 'utf8');
  for (const { 1: language, 2: code, index } of text.matchAll(/^```(tsx?|jsx?)\n([^]*?)^```/gm)) {
    const line = text.slice(0, index).split('\n').length;
    examples.push([`${page.replaceAll('/', '-')}-line-${line}.${language}`, code]);
    if (/@learn-em\/react/.test(code) && /@learn-em\/core/.test(code))
      faults.push(`${page} line ${line} needs both packages, but the React one should be enough.`);
  }
  faults.push(...brokenLinks(page));
}

const INDEX = 'docs/README.md';
const indexed = [join(INDEX), ...linksOf(INDEX).map(({ file }) => file)];
for (const page of pages) {
  if (page.startsWith('docs/') && !indexed.includes(join(page)))
    faults.push(`${INDEX} does not list ${page}.`);
}

const library = fromRoot('packages/react/src/index.ts');
const { program, faults: typeFaults } = compileExamples('docs', examples, [library]);
faults.push(...typeFaults);

const checker = program.getTypeChecker();
const texts = pages.map((page) => readFileSync(fromRoot(page), 'utf8'));
const shared = /## What every component takes[^]*?\n### /.exec(texts.join(''))[0];
for (const symbol of checker.getExportsOfModule(
  checker.getSymbolAtLocation(program.getSourceFile(library)),
)) {
  const name = symbol.name.replace(/Props$/, '');
  const isComponent = new RegExp(`export .*\\b${name}\\b[, ]`).test(readFileSync(library, 'utf8'));
  if (name === symbol.name || !isComponent) continue;
  const props = checker
    .getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol))
    .getProperties()
    .filter(({ declarations }) => !declarations[0].getSourceFile().fileName.includes('node_modules'))
    .map((prop) => prop.name);
  const unlisted = (text) => props.filter((prop) => !(text + shared).includes(`\`${prop}`));
  const [fewest = props] = texts
    .filter((text) => text.includes(`<${name}`))
    .map(unlisted)
    .sort((a, b) => a.length - b.length);
  if (fewest.length > 0)
    faults.push(`No page lists every prop of <${name}>. The nearest lacks: ${fewest.join(', ')}.`);
}

console.log(faults.join('\n') || `ok   ${examples.length} code examples in ${pages.length} pages`);
if (faults.length > 0) process.exitCode = 1;
