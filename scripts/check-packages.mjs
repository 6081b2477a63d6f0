// Checks the built packages: publint, arethetypeswrong, and the committed API reports. --update rewrites those.
import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { fromRoot, root } from './root.mjs';

const ENTRIES = {
  core: ['index', 'packs', 'sounds', 'scheme', 'import', 'classroom'],
  react: ['index'],
  embed: ['export'],
};
const NOT_MODULES = 'styles.css styles.layer.css learn-em.js play.html play-lesson.html';
const isUpdate = process.argv.includes('--update');

function checkReport(name, entry) {
  const folder = fromRoot('packages', name);
  const report = entry === 'index' ? name : `${name}-${entry}`;
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: fromRoot('packages', name, 'package.json'),
    configObject: {
      projectFolder: folder,
      newlineKind: 'lf',
      mainEntryPointFilePath: `${folder}/dist/${entry}.d.ts`,
      compiler: {
        overrideTsconfig: {
          compilerOptions: {
            module: 'esnext',
            moduleResolution: 'bundler',
            target: 'es2022',
            types: [],
            strict: true,
          },
          files: [`dist/${entry}.d.ts`],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: report,
        reportFolder: fromRoot('api'),
        reportTempFolder: fromRoot('temp'),
        // Props are put together from types that are not exported, and a change to one is still public.
        includeForgottenExports: true,
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: isUpdate,
    messageCallback: (message) => (message.handled = true),
  });
  console.log(
    succeeded ? `ok   api/${report}.api.md` : `FAIL api/${report}.api.md is out of date: run npm run api`,
  );
  if (!succeeded) process.exitCode = 1;
}

mkdirSync(fromRoot('api'), { recursive: true });
for (const [name, entries] of Object.entries(ENTRIES)) {
  for (const entry of entries) checkReport(name, entry);
  if (isUpdate) continue;
  const run = (command) => execSync(command, { cwd: root, stdio: 'inherit' });
  run(`npx publint --strict --pack npm packages/${name}`);
  run(`npx attw --pack packages/${name} --format ascii --exclude-entrypoints ${NOT_MODULES}`);
}
