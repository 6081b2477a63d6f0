// The components that a link's first script leaves to its second. In the React package they are plain imports.
import { fromRoot } from '../../../scripts/root.mjs';

/** Each one's folder in the React package, its stylesheets, and the `Standing` of src/later/later.tsx. */
const PARTS = {
  LearnerChooser: { folder: 'learners', className: 'le-chooser' },
  Summary: { folder: 'activity', sheets: ['activity/summary.css'], focus: '[data-part=outcome]' },
  SummaryHandIn: { folder: 'activity', sheets: ['hand-in/hand-in.css'] },
  Recall: {
    folder: 'recall',
    sheets: ['recall/recall.css', 'sounds/why.css'],
    focus: '.le-recall :is(input:read-write, [data-part=next])',
  },
  FetchedChoices: { folder: 'settings' },
  Garden: { folder: 'garden' },
  FetchAhead: { folder: 'lesson' },
  ActivityRunner: { folder: 'activity', sheets: ['activity/summary.css', 'word/word.css'] },
  HandInPanel: { folder: 'hand-in', sheets: ['hand-in/hand-in.css'] },
};

const AFTER_ANY_GAME = ['LearnerChooser', 'Summary', 'SummaryHandIn', 'FetchedChoices', 'Garden'];

/** Each second script, and what it holds. The flower alone can be played before a word is written from memory. */
export const RESTS = {
  game: { script: 'rest-of-game.js', names: AFTER_ANY_GAME },
  flower: { script: 'rest-of-flower.js', names: [...AFTER_ANY_GAME, 'Recall'] },
  lesson: {
    script: 'lesson-games.js',
    names: ['LearnerChooser', 'ActivityRunner', 'HandInPanel', 'FetchAhead', 'Garden', 'FetchedChoices'],
  },
};

export const sheetsOfRest = ({ names }) => names.flatMap((name) => PARTS[name].sheets ?? []);

/** Source that declares `parts`. */
export function importParts({ names }) {
  const imports = names.map(
    (name) => `import { ${name} } from '../../react/src/${PARTS[name].folder}/${name}';`,
  );
  return `${imports.join('')} const parts = { ${names} };`;
}

/** An esbuild plugin that puts a stand-in in the place of each of those components. */
export function leaveToRest({ names }) {
  return {
    name: 'leave-to-rest',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: new RegExp(`/(${names.join('|')})$`) }, ({ path }) => ({
        path: path.split('/').pop(),
        namespace: 'later',
        sideEffects: false,
      }));
      onLoad({ filter: /./, namespace: 'later' }, ({ path: name }) => {
        const { className, focus } = PARTS[name];
        return {
          contents: `import { later } from './later';
                     export const ${name} = later('${name}', ${JSON.stringify({ className, focus })});`,
          resolveDir: fromRoot('packages/embed/src/later'),
        };
      });
    },
  };
}
