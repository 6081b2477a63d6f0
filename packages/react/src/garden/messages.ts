import type { PlantKind, Visitor } from '@learn-em/core/internal';
import type { WordGardenMessages } from '../games/practice/messages';
import type { LearnerMessages } from '../learners/messages';
import type { GameMessages } from '../messages/messages';

export type GardenButtonMessages = {
  /** The garden's heading, and the name of the button that opens it. */
  gardenTitle: string;
  /** Read out after that name when a visitor or a plant is waiting. */
  gardenNews: string;
};

export type GardenWaitingMessages = {
  /** Shown while the garden's pictures are on their way. */
  gardenLoading: string;
  /** Shown if they never come, above a button that says `gardenRetry`. */
  gardenNotLoaded: string;
  gardenRetry: string;
};

/** Each animal and plant has a name, such as `visitorBee` or `plantDaisy`. It stands alone, as a label does. */
type Names = Record<`visitor${Capitalize<Visitor>}` | `plant${Capitalize<PlantKind>}`, string>;

export type GardenPageMessages = Names & {
  /** Beside the shadow of the next animal and a row of little suns. `suns`, from 1 up, are still to be won. */
  gardenNextVisitor: (suns: number) => string;
  /** The same, when a new kind of plant is next. */
  gardenNextPlant: (suns: number) => string;
  /** The same, when a small companion for one of her animals is next. */
  gardenNextFriend: (suns: number) => string;
  /** Under any of those three. Each word is a plant, which grows when she spells the word unaided. */
  gardenHowToEarn: string;
  /** In its place, on a day when she has missed a word or asked to see it. It must be kind. */
  gardenGrowTomorrow: string;
  /** Read out for the watering can beside a word's plant. */
  gardenWatered: string;
  /** Shown above the beds when some plants have that can. */
  gardenGamesWater: string;
  /** In place of `gardenHowToEarn`, once she has won the most that one day gives. It must not press her to come back. */
  gardenAllSunsToday: string;
  /** In place of all these, when there is nothing left to win. */
  gardenComplete: string;
  /** Above the pictures of the animals who have just come. */
  gardenNewcomers: (count: number) => string;
  /** The button with which she greets them, whether one or many. */
  gardenHello: string;
  /** Above the three plants that she can choose from. */
  gardenChoose: string;
  /** Shown while she holds a plant. "It" is the plant, of any kind. */
  gardenWhere: string;
  /** Read out for a place in the garden where a plant can go, from 1 to 18. */
  gardenSpot: (place: number) => string;
  /** The button that puts the plant down where it is. */
  gardenLeaveHere: string;
  /** Read out once she has put it down. */
  gardenPlanted: string;
  /** Shown in the flower bed until she has met a word. */
  gardenNoWords: string;
  /** Shown above the beds when some words have a drop of water, which means that they are due for practice. */
  gardenDrops: string;
  /** Shown above the beds during a game or a test, when the plants' words are hidden. */
  gardenWordsHidden: string;
  /** Read out for the button that opens one bed of 30 words. `bed` is its number. */
  gardenBed: (bed: number) => string;
  /** Shown to a child who has taken no name, beside `keepGarden`. */
  gardenGuest: string;
};

export type OwnGardenMessages = GardenButtonMessages & GardenWaitingMessages & GardenPageMessages;

export type GardenMessages = OwnGardenMessages &
  Pick<WordGardenMessages, 'plant' | 'thirsty'> &
  Pick<LearnerMessages, 'keepGarden' | 'notKept'> &
  Pick<GameMessages, 'language' | 'readAloud'>;

export const gardenButtonMessages: GardenButtonMessages = {
  gardenTitle: 'My garden',
  gardenNews: 'Something new is here',
};

export const gardenWaitingMessages: GardenWaitingMessages = {
  gardenLoading: 'Opening your garden…',
  gardenNotLoaded: 'Your garden is safe, but it could not be opened. Check your connection.',
  gardenRetry: 'Try again',
};
