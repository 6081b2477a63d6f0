import { fromRoot } from '../../../scripts/root.mjs';
import { importsOf, sheetsOf } from '../../../scripts/tables.mjs';
import { bundle, inPackage } from './bundle.mjs';

/** The React package's styles.css with only the sheets of `games`, followed by one sheet of this package. */
export async function stylesFor(games, ownSheet) {
  const files = importsOf('styles.css').flatMap((file) =>
    file === 'generated/games.css' ? sheetsOf(games) : file,
  );
  const contents = [...files.map((file) => `./${file}`), inPackage('src', ownSheet)]
    .map((file) => `@import ${JSON.stringify(file)};`)
    .join('');
  const resolveDir = fromRoot('packages/react/src');
  return (await bundle({ stdin: { contents, loader: 'css', resolveDir }, minify: true })).trim();
}
