// Paths for <Icon>. One meaning has one picture, on every screen.

/** Hear the word that is being spelled. */
export const SPEAKER = 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12';
/** Hear it slowly. */
export const SNAIL = 'M2 20h14q5 0 5-6V9M21 9l-3-4M21 9l1-4M9 20a6.5 6.5 0 1 1 6-5q-2 3-5 1t0-4';
/** Hear what is written on the screen. */
export const SPEECH_BUBBLE = 'M5 3h14q3 0 3 3v8q0 3-3 3h-8l-5 4v-4H5q-3 0-3-3V6q0-3 3-3zM8 9v2M12 7v6M16 9v2';
/** Go on. */
export const ARROW = 'M4 12h15M13 5l7 7-7 7';
/** Start, or carry on. */
export const PLAY = 'M7 4l13 8-13 8z';
/** Pause a game. */
export const PAUSE = 'M8 5v14M16 5v14';
/** End a game. */
export const STOP = 'M5 5h14v14H5z';
/** Do it again. */
export const AGAIN = 'M4 4v6h6M4 10a8.5 8.5 0 1 1 1 7';
/** Look at the word. */
export const EYE = 'M2 12q10-13 20 0q-10 13-20 0M12 11v2';
/** Wait. */
export const HOURGLASS = 'M6 3h12L6 21h12z';
/** Build with tiles. */
export const TILES = 'M2 13h9v9H2zM13 13h9v9h-9zM7.5 2h9v9h-9z';
