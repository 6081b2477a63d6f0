import type { FlowerEvent } from './state';

export type GuessResult = {
  outcome: 'correct' | 'wrong' | 'repeated' | 'invalid' | 'finished';
  /** Why an `invalid` guess was not counted. */
  reason?: Extract<FlowerEvent, { kind: 'invalid' }>['reason'];
};

export type HintResult = {
  outcome: 'opened' | 'refused' | 'finished';
  /** The letter that was opened. */
  letter?: string;
};

export function guessResult([event]: readonly FlowerEvent[]): GuessResult {
  if (event?.kind === 'invalid') return { outcome: 'invalid', reason: event.reason };
  const kind = event?.kind;
  return { outcome: kind === 'correct' || kind === 'wrong' || kind === 'repeated' ? kind : 'finished' };
}

export function hintResult([event]: readonly FlowerEvent[]): HintResult {
  if (event?.kind === 'hint') return { outcome: 'opened', letter: event.letter };
  return { outcome: event?.kind === 'hint-refused' ? 'refused' : 'finished' };
}
