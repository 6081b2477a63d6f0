// Every new component with every prop, and the new props of the older ones, rendered on the server.
// Props are written as typed literals, where a prop that has been removed is an error.
import assert from 'node:assert/strict';
import {
  ActivityPlayer,
  Blossom,
  browserStorage,
  ClassReport,
  Clue,
  emptyProgress,
  FlowerGame,
  FrogGame,
  Garden,
  GardenButton,
  guardDoubleTap,
  HandInPanel,
  LessonPlayer,
  LetterPicker,
  LiteFlowerGame,
  Marks,
  PupilBar,
  ReadAloud,
  SnakeGame,
  SoundButtons,
  SpellingPractice,
  SpellingTest,
  Word,
  WordGarden,
  WordSort,
  WordTiles,
  type ActivityOutcome,
  type ActivityPlayerProps,
  type ArcadeOptions,
  type BlossomProps,
  type ClassGroup,
  type ClassReportProps,
  type ClueProps,
  type CommonProps,
  type DomProps,
  type FigureProps,
  type FlowerGameProps,
  type FrogGameProps,
  type GardenButtonProps,
  type GardenProps,
  type HandIn,
  type HandInPanelProps,
  type Lesson,
  type LessonPlayerProps,
  type LetterPickerProps,
  type MarksProps,
  type Messages,
  type Phrase,
  type PupilBarProps,
  type PupilSettings,
  type ReadAloudProps,
  type RoundResult,
  type SavedArcadeRound,
  type SavedLesson,
  type SavedPracticeRound,
  type SavedRun,
  type SavedTilesRound,
  type Seed,
  type SnakeGameProps,
  type SoundButtonsProps,
  type Speed,
  type SpellingPracticeProps,
  type SpellingTestProps,
  type WhileLoading,
  type WordProps,
  type WordSortProps,
  type WordTilesProps,
} from '@learn-em/react';
import { createRef, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import * as documents from './documents.js';
import { marks } from './progress.js';
import { messages, report } from './translation.js';

const { list, settings, handIn, formUrl } = documents;
const progress = emptyProgress();
const ref = createRef<HTMLDivElement>();

const dom: DomProps<Element> = {
  id: 'own',
  dir: 'ltr',
  'aria-describedby': 'note',
  onClickCapture: guardDoubleTap,
};
const common = {
  ...dom,
  theme: 'system',
  messages,
  settings,
  className: 'mine',
  style: { '--learn-em-scenery': 'none' },
} satisfies CommonProps<Messages, Element>;

/** Its root has the host's id and class, and the page has each of `expected`. */
function check(node: ReactNode, ...expected: string[]): void {
  const page = renderToString(node);
  for (const text of ['id="own"', 'mine', ...expected])
    assert.ok(page.includes(text), `${text} is not in ${page.slice(0, 400)}`);
}

const Figure = ({ mood }: FigureProps): ReactNode => <i data-own-figure={mood} />;
const onRoundEnd = (result: RoundResult) => result;
const onRunChange = (run: SavedRun) => run;
const onHandIn = (given: HandIn, code: string) => [given, code];
const handInUrl = 'https://school.example/spelling/#/class/';
const seed: Seed = 'monday';

const sort: WordSortProps = {
  ...common,
  words: list,
  language: 'en-GB',
  loading: false,
  figure: Figure,
  speak: false,
  autoFocus: true,
  run: undefined,
  defaultRun: undefined,
  defaultResults: [],
  onRunChange,
  onResultsChange: (results: RoundResult[]) => results,
  onComplete: (outcome: ActivityOutcome) => outcome,
  onRoundEnd,
};
check(<WordSort {...sort} ref={ref} />, 'data-part="group"', 'data-own-figure');

const test: SpellingTestProps = {
  ...common,
  words: list,
  language: 'en-GB',
  loading: false,
  figure: Figure,
  speak: false,
  ignoreCase: true,
  letterOrder: 'keyboard',
  autoFocus: true,
  run: documents.run,
  defaultRun: documents.run,
  defaultResults: [],
  onRunChange,
  onResultsChange: (results: RoundResult[]) => results,
  onComplete: (outcome: ActivityOutcome) => outcome,
  onRoundEnd,
};
check(<SpellingTest {...test} ref={ref} />, 'data-game="test"', 'data-part="answer"', 'data-part="check"');

const tiles: WordTilesProps = {
  ...common,
  words: list,
  language: 'en-GB',
  seed,
  loading: false,
  figure: Figure,
  speak: false,
  autoFocus: true,
  round: undefined,
  defaultRound: documents.tilesRound,
  onRoundChange: (round: SavedTilesRound) => round,
  onRoundEnd,
};
check(<WordTiles {...tiles} ref={ref} />, 'data-game="tiles"');

const lesson: LessonPlayerProps = {
  ...common,
  lesson: documents.lesson,
  loading: false,
  storage: undefined,
  learnerId: '7',
  learnerName: 'Ava',
  learners: undefined,
  defaultWork: documents.work,
  onWorkChange: (work: SavedLesson) => work,
  handInUrl,
  onHandIn,
  onRoundEnd,
  onComplete: () => undefined,
  backButton: true,
  pupilBar: true,
  autoFocus: true,
};
check(
  <LessonPlayer {...lesson} ref={ref} />,
  ...['lesson', 'rule', 'step', 'garden', 'hand-in', 'pupil-bar'].map((part) => `data-part="${part}"`),
  'data-step="sort"',
  'data-state="done"',
);
assert.doesNotMatch(renderToString(<LessonPlayer {...lesson} pupilBar={false} />), /data-part="pupil-bar"/);
const waiting: WhileLoading<LessonPlayerProps, 'lesson'> = {
  ...common,
  loading: true,
  storage: browserStorage,
};
check(<LessonPlayer {...waiting} />, '[loading]');

const { name, at, ...work } = handIn;
const panel: HandInPanelProps = {
  ...common,
  handIn: work,
  name,
  handInUrl,
  formUrl,
  autoOpen: false,
  onHandIn,
};
check(<HandInPanel {...panel} ref={ref} />, 'data-part="hand-in"', '[handIn]');

const groups: ClassGroup[] = [{ name: 'Red', pupils: ['Ava'] }];
const classReport: ClassReportProps = {
  ...common,
  messages: report,
  handIns: [{ ...handIn, at }],
  register: ['Ava', 'Ben'],
  groups,
  heading: 'Year 2',
  note: 'Ben was away.',
  week: null,
  defaultWeek: handIn.listId,
  onWeekChange: (week: string) => week,
  onReteach: (next: Lesson, pupils: string[]) => [next, pupils],
  loading: true,
};
check(<ClassReport {...classReport} ref={ref} />, 'data-part="class-report"', '[classLoading]');

const garden: GardenProps = {
  ...common,
  progress,
  storage: browserStorage,
  learnerId: '7',
  words: [],
  hideWords: ['hopping'],
  quiet: true,
  loading: true,
  onKeep: () => undefined,
  children: 'Hers',
};
check(<Garden {...garden} ref={ref} />, '[gardenLoading]');

const button: GardenButtonProps = {
  ...common,
  progress,
  storage: browserStorage,
  learnerId: '7',
  quiet: true,
};
check(<GardenButton {...button} ref={createRef<HTMLButtonElement>()} />, '[gardenTitle]');

const bar: PupilBarProps = {
  ...common,
  defaultSettings: { tint: 'blue' },
  onSettingsChange: (chosen: PupilSettings) => chosen,
  onReset: () => undefined,
  language: 'en-GB',
  keepingStatus: 'kept',
  languageStatus: 'failed',
  garden: {
    progress,
    storage: browserStorage,
    learnerId: '7',
    words: [],
    hideWords: true,
    quiet: true,
    onKeep: () => undefined,
  },
};
check(<PupilBar {...bar} ref={ref} />, '[settingsTitle]', '[gardenTitle]', '[languageNotLoaded]');

const phrases: Phrase[] = ['Spell', { text: 'rain', language: 'en' }, false, null, undefined];
const aloud: ReadAloudProps = { ...common, phrases, news: phrases, newsId: 1, language: 'en', word: 'rain' };
// A server has no voice, and with no voice there is no button.
assert.doesNotMatch(renderToString(<ReadAloud {...aloud} ref={createRef<HTMLSpanElement>()} />), /<button/);

const word: WordProps = { ...common, cells: [{ text: 'a', state: 'found', rtlText: 'a' }], language: 'en' };
check(<Word {...word} ref={ref} />, 'data-part="cell"');

const clue: ClueProps = { ...common, entry: documents.hopping, language: 'en', revealed: true };
check(<Clue {...clue} ref={createRef<HTMLParagraphElement>()} />, 'The frog is');

const marked: MarksProps = { ...common, marks, language: 'en' };
check(<Marks {...marked} ref={createRef<HTMLParagraphElement>()} />, 'data-part="marks"');

const sounds: SoundButtonsProps = { ...common, word: 'rain', language: 'en', focus: 'r[ai]n' };
check(<SoundButtons {...sounds} ref={createRef<HTMLSpanElement>()} />);

const flower: FlowerGameProps = {
  ...common,
  words: list,
  seed,
  loading: false,
  defaultRound: documents.round,
};
for (const Game of [FlowerGame, LiteFlowerGame]) {
  check(<Game {...flower} ref={ref} />, 'data-part="cell"');
  check(<Game {...flower} loading />, '[loading]');
}

const blossom: BlossomProps = { ...common, petals: 2, maxPetals: 6, mood: 'pleased' };
check(<Blossom {...blossom} />, '[blossom 2 6]');

const picker: LetterPickerProps = { ...common, only: ['a', 'b'] };
check(<LetterPicker {...picker} />, '[letters]');

check(<WordGarden {...common} words={[]} day="2027-01-04" />);

const practice: SpellingPracticeProps = {
  ...common,
  words: list,
  loading: false,
  figure: Figure,
  defaultRound: documents.practiceRound,
  onRoundChange: (round: SavedPracticeRound | undefined) => round,
  onAsk: (asked: string) => asked,
};
check(<SpellingPractice {...practice} />, 'data-game="practice"');

const options: ArcadeOptions = { words: list, language: 'en-GB', seed };
const speed: Speed = 'slow';
const arcade = {
  ...common,
  ...options,
  speed,
  loading: false,
  defaultRound: documents.arcadeRound,
  onRoundChange: (round: SavedArcadeRound) => round,
} satisfies SnakeGameProps satisfies FrogGameProps;
check(<SnakeGame {...arcade} />, 'data-game="snake"');
check(<FrogGame {...arcade} />, 'data-game="frog"');

const player: ActivityPlayerProps = {
  ...common,
  activity: { ...documents.activity, game: 'flower' },
  loading: false,
  defaultRun: undefined,
  onRunChange,
  confirmResume: true,
  learnerId: '7',
  learnerName: 'Ava',
  handInUrl,
  onHandIn,
  hideHandIn: true,
  pupilBar: true,
  storage: undefined,
};
check(<ActivityPlayer {...player} />, 'data-part="pupil-bar"');
