import { gradebookMessages } from '../activity/gradebook-messages';
import { activityMessages } from '../activity/messages';
import { arcadeMessages } from '../arcade/messages';
import { FLOWER_DEFAULTS } from '../games/flower/messages';
import { frogMessages } from '../games/frog/messages';
import { PRACTICE_DEFAULTS } from '../games/practice/messages';
import { snakeMessages } from '../games/snake/messages';
import { TILES_DEFAULTS } from '../games/tiles/messages';
import { sortMessages } from '../games/sort/messages';
import { testMessages } from '../games/test/messages';
import { gardenPageMessages } from '../garden/lazy/english';
import { gardenWaitingMessages, gardenButtonMessages } from '../garden/messages';
import { handInWaysMessages } from '../hand-in/lazy/english';
import { handInFormMessages } from '../hand-in/messages';
import { learnerMessages } from '../learners/messages';
import { lessonMessages } from '../lesson/messages';
import { settingsPanelMessages } from '../settings/lazy/english';
import { pageMessages, pupilBarMessages } from '../settings/messages';
import { whyMessages } from '../sounds/lazy/english';
import { soundButtonsMessages } from '../sounds/messages';
import type { Messages } from './locale';
import { mergeMessages } from './messages';

/** Every component's text in English: the defaults, and the place to start a translation. */
export const englishMessages: Messages = /* @__PURE__ */ (() =>
  mergeMessages<Messages>(
    ...FLOWER_DEFAULTS,
    ...PRACTICE_DEFAULTS,
    ...TILES_DEFAULTS,
    whyMessages,
    soundButtonsMessages,
    arcadeMessages,
    snakeMessages,
    frogMessages,
    sortMessages,
    testMessages,
    activityMessages,
    handInFormMessages,
    handInWaysMessages,
    gradebookMessages,
    gardenButtonMessages,
    gardenWaitingMessages,
    gardenPageMessages,
    pupilBarMessages,
    settingsPanelMessages,
    pageMessages,
    learnerMessages,
    lessonMessages,
  ))();
