import { gameMessages, type GameMessages } from '../../messages/messages';
import { speechMessages, type SpeechMessages } from '../../speech/messages';

export type OwnTilesMessages = {
  /** The game's name. */
  tilesGame: string;
  /** Before the tiles come: the word is on show, or else it is only heard. */
  tilesLook: string;
  tilesListen: string;
  /** The button that covers the word and brings out the tiles. */
  tilesCover: string;
  /** Spoken, to name that button by its picture. */
  tilesCoverGuide?: string;
  /** Shown if that button is pressed while the tiles are still being made. */
  tilesComing: string;
  /** The button that shows the word again. */
  tilesPeek: string;
  tilesFirst: string;
  tilesNext: string;
  tilesRight: (tile: string) => string;
  tilesWrong: (tile: string) => string;
  /** For a tile that has only the first letters of the right one. */
  tilesNearly: (tile: string) => string;
  /** Points out the right tile, after two others. */
  tilesHelp: (tile: string) => string;
  /** The ending with no wrong tile, and with some. */
  tilesBuilt: (word: string) => string;
  tilesBuiltAtLast: (word: string) => string;
  /** The name of the tray. */
  tilesTray: string;
  /** Read out for the tiles that are left, given the name of each. */
  tilesLeft: (names: string[]) => string;
  /** Read out for a tile of several letters, since ai and ay sound the same. */
  tileLetters: (tile: string, letters: string[]) => string;
  /** Read out for a split digraph's tile, such as a-e. */
  tileSplit: (tile: string, vowel: string) => string;
  tileCapital: (letter: string) => string;
  tileApostrophe: string;
  /** Read out for a tile that is in the word, and for one that does not come next. */
  tileUsed: (name: string) => string;
  tileTried: (name: string) => string;
};

export type TilesMessages = GameMessages & SpeechMessages & OwnTilesMessages;

const tilesMessages: Required<OwnTilesMessages> = {
  tilesGame: 'Word tiles',
  tilesLook: 'Look at the word.',
  tilesListen: 'Listen to the word.',
  tilesCover: 'Build it',
  tilesCoverGuide: 'Tap the three blocks to build it.',
  tilesComing: 'Here come the tiles…',
  tilesPeek: 'Look',
  tilesFirst: 'Which tile comes first?',
  tilesNext: 'What comes next?',
  tilesRight: (tile) => `Yes, “${tile}”!`,
  tilesWrong: (tile) => `Not “${tile}” here. Try another.`,
  tilesNearly: (tile) => `So close! It is a bit like “${tile}”.`,
  tilesHelp: (tile) => `Try this one: “${tile}”.`,
  tilesBuilt: (word) => `You built it! The word is ${word}.`,
  tilesBuiltAtLast: (word) => `You got there! The word is ${word}.`,
  tilesTray: 'Tiles',
  tilesLeft: (names) => `Tiles: ${names.join('; ')}.`,
  tileLetters: (tile, letters) => `${tile}: ${letters.join(' ')}`,
  tileSplit: (tile, vowel) => `${tile}: ${vowel} with an e further on`,
  tileCapital: (letter) => `capital ${letter}`,
  tileApostrophe: 'apostrophe',
  tileUsed: (name) => `${name}, in the word`,
  tileTried: (name) => `${name}, not next`,
};

export const TILES_DEFAULTS: readonly object[] = [gameMessages, speechMessages, tilesMessages];
