// The two pages that open links. src/player/link/between-scripts.ts says why each has four scripts.
import { stylesOfFirstScreen } from '../../../scripts/styles.mjs';
import { GAMES, importSource } from '../../../scripts/tables.mjs';
import { bundleInline, inPackage } from './bundle.mjs';
import { RESTS, sheetsOfRest } from './later-parts.mjs';
import { importLentParts } from './lent-parts.mjs';
import { firstScreen, SAMPLES } from './opening.mjs';

const call = (name, file, argument = '') =>
  `import { ${name} } from './player/link/${file}'; ${name}(${argument});`;

const REST_SCRIPTS = { flower: RESTS.flower.script, game: RESTS.game.script };

export const PAGES = {
  'play.html': {
    game: GAMES.find(({ name }) => name === 'flower'),
    rest: RESTS.flower,
    sample: SAMPLES.activity,
    read: call('readActivityLink', 'read-link'),
    draw: importLentParts() + call('openLink', 'open-link', `${JSON.stringify(REST_SCRIPTS)}, lentParts`),
  },
  'play-lesson.html': {
    rest: RESTS.lesson,
    sample: SAMPLES.lesson,
    read: call('readLessonLink', 'read-link'),
    draw: call('openLessonLink', 'open-lesson-link', JSON.stringify(RESTS.lesson.script)),
  },
};

/** Each page's name and text. */
export async function linkPages() {
  const { playPage } = await importSource(
    "export { playPage } from './packages/embed/src/player/link/play-page';",
  );
  const end = bundleInline("import './player/entries/page-end';");
  return Promise.all(
    Object.entries(PAGES).map(async ([name, { game, rest, sample, ...sources }]) => {
      const css = await stylesOfFirstScreen(game, sheetsOfRest(rest), inPackage('src/player/page.css'));
      const [route, read, draw] = await Promise.all([
        bundleInline(call('route', 'route', JSON.stringify(name))),
        bundleInline(sources.read),
        bundleInline(sources.draw, { rest }),
      ]);
      const opening = await firstScreen([route, read, draw], sample);
      return [name, playPage({ css, opening, route, read, draw, end: await end })];
    }),
  );
}
