import type { ReactNode } from 'react';
import type { Progress, WordStanding } from '@learn-em/core';
import type { CommonProps, LoadingOption } from '../frame/props';
import type { ProgressStorage } from '../store/storage';
import type { GardenButtonMessages, GardenMessages } from './messages';

export type WhoseGarden = {
  /** Her progress, from which all that she has earned follows. */
  progress: Progress;
  /** Keeps her choices, and the most that she has had. Without it, they last until the component goes. */
  storage?: ProgressStorage;
  /** Whose garden it is in that storage. With none, it is the guest's. */
  learnerId?: string;
};

export type GardenProps = CommonProps<GardenMessages> &
  LoadingOption &
  WhoseGarden & {
    /** The words in her beds, in order. The default is all that she has met, the latest first. */
    words?: readonly WordStanding[];
    /** Neither shows nor says her words, or those listed, for when a game or a test is hiding them. */
    hideWords?: boolean | readonly string[];
    /** Holds back what today's results add, which in a test would mark the words. */
    quiet?: boolean;
    /** For a guest. The garden says that it may not last, and offers Keep my garden, which calls this. */
    onKeep?: () => void;
    /** Shown beside the heading. */
    children?: ReactNode;
  };

export type GardenButtonProps = CommonProps<GardenButtonMessages, HTMLButtonElement> &
  WhoseGarden & {
    /** Shows nothing of what is added, which in a test would mark the word. */
    quiet?: boolean;
  };
