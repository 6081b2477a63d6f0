import { fromRoot } from '../../../scripts/root.mjs';
import { importsOf, sheetsOf } from '../../../scripts/tables.mjs';

const EVERY_GAME = 'generated/games.css';

/** These sheets only list others. */
const LISTS = [EVERY_GAME, 'garden/lazy/styles.css'];

/** Which of the files in src/shell/library-styles takes a sheet. One that is not named here comes first. */
function partOf(sheet, otherGames) {
  if (sheet.startsWith('classroom/')) return 'class';
  // The garden's button is on every screen, and shows its news there.
  if (sheet === 'garden/lazy/news.css') return 'first';
  return otherGames.includes(sheet) || /^(activity|hand-in|lesson|garden\/lazy)\//.test(sheet)
    ? 'later'
    : 'first';
}

/** Shares out the library's styles.css, so that the first game waits only for the sheets that it needs. */
export function libraryStyles() {
  return {
    name: 'library-styles',
    enforce: 'pre',
    load(id) {
      const part = /\/shell\/library-styles\/(\w+)\.css$/.exec(id)?.[1];
      if (!part) return undefined;
      const flower = sheetsOf([{ name: 'flower' }]);
      const otherGames = importsOf(EVERY_GAME).filter((sheet) => !flower.includes(sheet));
      const sheets = importsOf('styles.css').flatMap((sheet) =>
        LISTS.includes(sheet) ? importsOf(sheet) : sheet,
      );
      return [...new Set(sheets)]
        .filter((sheet) => partOf(sheet, otherGames) === part)
        .map(
          (sheet) =>
            `@import ${JSON.stringify(fromRoot('packages/react/src', sheet).replaceAll('\\', '/'))};`,
        )
        .join('\n');
    },
  };
}
