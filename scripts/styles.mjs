import { build } from 'esbuild';
import { fromRoot } from './root.mjs';
import { importsOf, sheetsOf } from './tables.mjs';

/** The React package's styles.css with only the sheets of `games`, and then `others`, as minified text. */
export async function stylesFor(games, ...others) {
  const files = importsOf('styles.css').flatMap((file) =>
    file === 'generated/games.css' ? sheetsOf(games) : file,
  );
  const contents = [...files.map((file) => `./${file}`), ...others]
    .map((file) => `@import ${JSON.stringify(file)};`)
    .join('');
  const { outputFiles } = await build({
    stdin: { contents, loader: 'css', resolveDir: fromRoot('packages/react/src') },
    bundle: true,
    write: false,
    minify: true,
    target: ['safari15', 'chrome90', 'firefox91'],
  });
  return outputFiles[0].text.trim();
}
