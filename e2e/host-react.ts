import { build } from 'esbuild';
import type { Host } from './embed-host';

const SOURCE = `
  import { createElement } from 'react';
  import { createRoot } from 'react-dom/client';
  import * as learnEm from '@learn-em/react';
  import './packages/react/src/styles.css';

  const Bar = () => createElement(learnEm.LearnerBar, { learners: learnEm.useLearners(learnEm.browserStorage) });
  for (const parent of document.querySelectorAll('[data-component]')) {
    const { component, props = '{}' } = parent.dataset;
    createRoot(parent).render(createElement(component === 'LearnerBar' ? Bar : learnEm[component], JSON.parse(props)));
  }`;

let built: ReturnType<typeof bundle> | undefined;

function bundle() {
  return build({
    stdin: { contents: SOURCE, resolveDir: '.' },
    tsconfig: 'tsconfig.base.json',
    bundle: true,
    write: false,
    outdir: 'unused',
    define: { 'process.env.NODE_ENV': '"production"' },
  });
}

/** HTML that makes React draw the component named by each `data-component` on the page, with its `data-props`. */
export async function reactScript(host: Host): Promise<string> {
  for (const { path, contents } of (await (built ??= bundle())).outputFiles)
    host.put(path.endsWith('.css') ? '/react.css' : '/react.js', contents);
  return '<link rel="stylesheet" href="/react.css"><script src="/react.js"></script>';
}

/** The attributes of a parent that holds one component. */
export function holding(component: string, props: object = {}): string {
  return `data-component="${component}" data-props='${JSON.stringify(props)}'`;
}
