import type { ReactElement } from 'react';
import { missedWords, type Run, type RunMove } from '@learn-em/core/internal';
import { Button } from '../frame/Button';
import { AGAIN, PLAY } from '../frame/icons';
import type { RunMessages } from './messages';

type PlayOnProps = { run: Run; play: (move: RunMove) => void; messages: RunMessages };

/** What the voice says of the buttons below. */
export function playOnGuide(run: Run, messages: RunMessages): string[] {
  if (run.isTest) return [];
  return [missedWords(run).length > 0 ? messages.summaryGuideRetry : messages.summaryGuideRestart];
}

/** The ways on from a summary: the missed words again, or the whole list. A test has neither. */
export function PlayOn({ run, play, messages }: PlayOnProps): ReactElement | null {
  if (run.isTest) return null;
  const missed = missedWords(run).length;
  return (
    <>
      {missed > 0 && (
        <Button part="retry" icon={AGAIN} isPrimary onClick={() => play({ kind: 'retry' })}>
          {messages.summaryRetry(missed)}
        </Button>
      )}
      <Button part="restart" icon={PLAY} onClick={() => play({ kind: 'restart' })}>
        {messages.summaryRestart}
      </Button>
    </>
  );
}
