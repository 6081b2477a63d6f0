import type { OwnActivityMessages } from '../activity/messages';
import type { FlowerMessages } from '../games/flower/messages';
import type { FrogMessages } from '../games/frog/messages';
import type { PracticeMessages } from '../games/practice/messages';
import type { SnakeMessages } from '../games/snake/messages';
import type { EveryGameMessages } from '../generated/views';
import type { HandInMessages } from '../hand-in/messages';
import type { SettingsMessages } from '../settings/messages';

/** The player's own text, and that of every game. A game added after these four has only optional keys. */
export type ActivityMessages = OwnActivityMessages &
  FlowerMessages &
  PracticeMessages &
  SnakeMessages &
  FrogMessages &
  HandInMessages &
  SettingsMessages &
  Partial<EveryGameMessages>;
