import { build } from 'esbuild';
import { fromRoot } from './root.mjs';
import { importsOf, sheetsOf } from './tables.mjs';

const EVERY_GAME = 'generated/games.css';

const isLessons = (file) => file.startsWith('lesson/');
const isLazy = (file) => file.includes('/lazy/');
const isTeachers = (file) => file.startsWith('classroom/');

function stylesWithout(isLeftOut, games, others) {
  const files = importsOf('styles.css').flatMap((file) => (file === EVERY_GAME ? sheetsOf(games) : file));
  return joinSheets([...files.filter((file) => !isLeftOut(file)).map((file) => `./${file}`), ...others]);
}

/** The React package's whole styles.css, as minified text. */
export function wholeStyles(games) {
  return stylesWithout(() => false, games, []);
}

/** What an activity in one of `games` needs, and then `others`. */
export function stylesFor(games, ...others) {
  return stylesWithout((file) => isLessons(file) || isTeachers(file) || isLazy(file), games, others);
}

/** What a lesson needs, with the sheets of `games` alone, and then `others`. */
export function stylesForLesson(games, ...others) {
  return stylesWithout((file) => isTeachers(file) || isLazy(file), games, others);
}

/** What a link to `game` needs, or with no game a lesson's home, less the sheets in `later`. */
export function stylesOfFirstScreen(game, later, ...others) {
  const isLeftOut = (file) =>
    (game && isLessons(file)) || isTeachers(file) || isLazy(file) || later.includes(file);
  return stylesWithout(isLeftOut, game ? [game] : [], others);
}

/** The same for a page that has another game's. The sheets after the games' come again, since they must win. */
export function stylesFromGameOn(game, later, ...others) {
  const files = importsOf('styles.css');
  return stylesOfFirstScreen(game, [...files.slice(0, files.indexOf(EVERY_GAME)), ...later], ...others);
}

/** The sheets in `FOLDER/lazy/`, which those leave out, since they can come with their code. */
export function lazyStyles(folder) {
  return stylesWithout((file) => !file.startsWith(`${folder}/lazy/`), [], []);
}

/** What one game's own component needs: the sheets before the games' in styles.css, and its own. */
export function stylesOfGame(game) {
  const files = importsOf('styles.css');
  return joinSheets(
    [...files.slice(0, files.indexOf(EVERY_GAME)), ...sheetsOf([game])].map((file) => `./${file}`),
  );
}

/** The sheets of `game` that a page with the styles of `games` lacks, as minified text. */
export function stylesBeyond(games, game) {
  const held = [...importsOf('styles.css'), ...sheetsOf(games)];
  return joinSheets(sheetsOf([game]).flatMap((file) => (held.includes(file) ? [] : `./${file}`)));
}

export async function joinSheets(files) {
  const contents = files.map((file) => `@import ${JSON.stringify(file)};`).join('');
  const { outputFiles } = await build({
    stdin: { contents, loader: 'css', resolveDir: fromRoot('packages/react/src') },
    bundle: true,
    write: false,
    minify: true,
    target: ['safari15', 'chrome90', 'firefox91'],
  });
  return outputFiles[0].text.trim();
}
