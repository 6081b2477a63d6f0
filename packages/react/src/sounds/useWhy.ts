import { useState } from 'react';
import { baseLanguage } from '@learn-em/core/internal';
import { gameMessages, mergeMessages, type GameMessages } from '../messages/messages';
import { recallMessages, type RecallMessages } from '../recall/messages';
import type { Miss, Reason } from './lazy/reason';
import type { WhyMessages } from './messages';
import { useSounds, type Sounds } from './useSounds';

export type WhyText = WhyMessages & Partial<Pick<RecallMessages, 'language' | 'blank' | 'writeAgain'>>;

export type Why = {
  reason?: Reason;
  /** True while a miss waits for the sounds. Show no tips yet, or the sentence would change as it is read. */
  isComing: boolean;
};

/** By its text, since a link's two scripts each have their own copy of the default. */
function hasOurWording(writeAgain: RecallMessages['writeAgain']): boolean {
  return [[], ['a tip']].every((tips) => writeAgain(tips) === recallMessages.writeAgain(tips));
}

function reasonIn(sounds: Sounds, miss: Miss, given: WhyText): Reason | undefined {
  const { language = 'en', writeAgain = recallMessages.writeAgain } = given;
  // A host that has translated or reworded the tips keeps them, until it gives these sentences too.
  const isOurEnglish = baseLanguage(language) === 'en' && hasOurWording(writeAgain);
  return sounds.reasonFor(miss, {
    messages: mergeMessages<GameMessages & WhyMessages>(
      gameMessages,
      isOurEnglish ? sounds.whyMessages : undefined,
      given,
    ),
    isForeign: baseLanguage(language) !== baseLanguage(miss.language),
  });
}

/** Why `attempt` is wrong, if there is one. A miss that was shown without the sounds stays so when they come late. */
export function useWhy(
  { attempt, ...rest }: Omit<Miss, 'attempt'> & { attempt?: string },
  messages: WhyText,
): Why {
  const { sounds, isComing } = useSounds(rest.word !== '');
  const id = attempt && `${rest.word}\n${attempt}`;
  const [shownWithout, setShownWithout] = useState<string>();
  if (id && !sounds && !isComing && shownWithout !== id) setShownWithout(id);
  if (!attempt || shownWithout === id) return { isComing: false };
  return { isComing, reason: sounds && reasonIn(sounds, { ...rest, attempt }, messages) };
}

export const showReason = ({ pieces }: Reason): string => pieces.map(({ text }) => text).join('');
