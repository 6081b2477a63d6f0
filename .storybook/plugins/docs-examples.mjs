import { readFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/root.mjs';

const ID = /docs-example\/([\w-]+)\/(\w+)(\.tsx)?$/;

/** `docs-example/parts/OwnGame` is the example in docs/developers/parts.md that exports `OwnGame`, so that the docs' own code runs. */
export function docsExamples() {
  return {
    name: 'docs-examples',
    enforce: 'pre',
    resolveId(id, _, { scan }) {
      if (!id.startsWith('docs-example/')) return undefined;
      // Vite's scan for dependencies reads from disk, and passes over an id that starts with a null.
      return scan ? `\0${id}` : fromRoot(`${id}.tsx`);
    },
    load(id) {
      const [, page, name] = ID.exec(id) ?? [];
      if (!page) return undefined;
      const text = readFileSync(fromRoot('docs/developers', `${page}.md`), 'utf8');
      const code = [...text.matchAll(/^```tsx\n([^]*?)^```/gm)]
        .map(([, example]) => example)
        .find((example) => new RegExp(`^export \\w+ ${name}\\b`, 'm').test(example));
      if (!code) throw new Error(`docs/developers/${page}.md has no example that exports ${name}.`);
      return `${code}\nexport const source = ${JSON.stringify(code)};`;
    },
  };
}
