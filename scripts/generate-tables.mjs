// Writes the React package's tables of views, styles and languages. A missing file then fails the type check or the build.
import { writeIfChanged } from './write-if-changed.mjs';
import { fromRoot } from './root.mjs';
import { GAMES, LOCALES, sheetsOf } from './tables.mjs';

/** `<ActivityPlayer>` draws these at once, on a server too. It fetches any other language when it is asked for. */
const BUILT_IN = ['es'];

const lines = (items, toLine) => items.map(toLine).join('\n');

const views = () => `import type { GameName } from '@learn-em/core';
import type { GameView } from '../activity/ActivityRunner';
${lines(GAMES, ({ name, Name }) => `import { ${Name}View } from '../games/${name}/${Name}View';`)}
${lines(GAMES, ({ name, Name }) => `import type { ${Name}Messages } from '../games/${name}/messages';`)}

export { ${GAMES.map(({ Name }) => `${Name}View`).join(', ')} };

export const VIEWS: Record<GameName, GameView> = {
${lines(GAMES, ({ name, Name }) => `  ${name}: ${Name}View,`)}
};

export type EveryGameMessages = ${GAMES.map(({ Name }) => `${Name}Messages`).join(' & ')};
`;

const fetched = (code) => `  '${code}': async () => (await import('../locales/${code}')).default,`;

const locales = (builtIn) => `import type { Locales } from '../messages/locale';
${lines(builtIn, (code) => `import ${code} from '../locales/${code}';`)}

export const LOCALES: Locales = {
${lines(LOCALES, (code) => (builtIn.includes(code) ? `  ${code},` : fetched(code)))}
};
`;

export function generateTables() {
  const write = (name, text) => writeIfChanged(fromRoot('packages/react/src/generated', name), text);
  write('views.ts', views());
  write('locales.ts', locales(BUILT_IN));
  write('fetched-locales.ts', locales([]));
  write('games.css', `${lines(sheetsOf(GAMES), (file) => `@import '../${file}';`)}\n`);
}
