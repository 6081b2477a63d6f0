import { readAttempts, type Attempts } from '@learn-em/core/internal';

const PHASES = ['cued', 'look', 'covered'] as const;

/** How far a child is with one word. `cued` is writing a word that has not been shown. */
export type PracticeStep = { phase: (typeof PHASES)[number]; hints: number; attempts: Attempts };

/** Stored data as a step. Anything else gives the first step. */
export function readPracticeStep(stored?: unknown): PracticeStep {
  const { phase, hints, attempts } = Object(stored) as Partial<PracticeStep>;
  return {
    phase: PHASES.find((known) => known === phase) ?? 'cued',
    hints: hints ? 1 : 0,
    attempts: readAttempts(attempts) ?? [],
  };
}
