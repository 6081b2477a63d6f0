// Compiles each code example in the READMEs and docs as a module of its own, and follows their relative links.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import ts from 'typescript';
import { fromRoot, root } from './root.mjs';

const pages = [
  'README.md',
  ...readdirSync(fromRoot('packages')).map((name) => `packages/${name}/README.md`),
  ...readdirSync(fromRoot('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const folder = fromRoot('temp/docs');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

const examples = [];
const faults = [];
for (const page of pages) {
  const text = readFileSync(fromRoot(page), 'utf8');
  for (const { 1: language, 2: code, index } of text.matchAll(/^```(tsx?|jsx?)\n([^]*?)^```/gm)) {
    const line = text.slice(0, index).split('\n').length;
    const file = `${folder}/${page.replaceAll('/', '-')}-line-${line}.${language}`;
    writeFileSync(file, `${code}\nexport {};\n`);
    examples.push(file);
  }
  for (const [, target] of text.matchAll(/\]\((?!https?:)([^)#]+)/g)) {
    if (!existsSync(fromRoot(dirname(page), target)))
      faults.push(`${page} links to ${target}, which is missing.`);
  }
}

const { config } = ts.readConfigFile(fromRoot('tsconfig.base.json'), ts.sys.readFile);
const settings = {
  ...config.compilerOptions,
  noEmit: true,
  allowJs: true,
  checkJs: true,
  target: 'ES2022',
  types: ['node', 'vite/client'],
};
const { options } = ts.parseJsonConfigFileContent({ compilerOptions: settings, files: [] }, ts.sys, root);
const program = ts.createProgram(examples, options);
for (const file of examples) {
  for (const { messageText } of ts.getPreEmitDiagnostics(program, program.getSourceFile(file))) {
    faults.push(`${file.slice(folder.length + 1)}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
  }
}

console.log(faults.join('\n') || `ok   ${examples.length} code examples in ${pages.length} pages`);
if (faults.length > 0) process.exitCode = 1;
