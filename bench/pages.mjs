import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { fromRoot, root } from '../scripts/root.mjs';

const REACT_BUTTON = `
  import { useState } from 'react';
  import { createRoot } from 'react-dom/client';
  function Counter() {
    const [count, setCount] = useState(0);
    return <button onClick={() => setCount(count + 1)} onKeyDown={() => setCount(count + 1)}>Pressed {count}</button>;
  }
  createRoot(document.querySelector('main')).render(<Counter />);`;

const LIBRARY = `
  import { createRoot } from 'react-dom/client';
  import { FlowerGame } from './packages/react/dist/index.js';
  import './packages/react/dist/styles.css';
  window.start = (props) => createRoot(document.querySelector('main')).render(<FlowerGame autoFocus {...props} />);`;

const page = (head, body = '') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">${head}<main>${body}</main>`;

/** Writes the two baselines, and a page that mounts the built library on demand. Returns their folder. */
export async function buildPages() {
  const folder = fromRoot('temp/bench');
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries({ react: REACT_BUTTON, library: LIBRARY })) {
    const stdin = { contents, loader: 'jsx', resolveDir: root };
    await build({ stdin, outfile: `${folder}/${name}.js`, bundle: true, minify: true, jsx: 'automatic' });
    const styles = name === 'library' ? '<link rel="stylesheet" href="library.css">' : '';
    writeFileSync(`${folder}/${name}.html`, page(`${styles}<script defer src="${name}.js"></script>`));
  }
  const count = 'this.textContent = `Pressed ${++this.value}`';
  writeFileSync(
    `${folder}/plain.html`,
    page('', `<button onclick="${count}" onkeydown="${count}">Pressed 0</button>`),
  );
  return folder;
}
