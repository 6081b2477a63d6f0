import { parseArgs } from 'node:util';
import type { FigureName } from './figures';

export const HELP = `Learn 'Em: the Animal Edition. Guess the animal before nine wrong guesses.

Usage: npm run terminal -- [options]

  --words FILE     Play your own words, one a line. Easy takes the shorter ones first.
  --figure NAME    gallows (the default) or flower
  -h, --help       Show this help

Set NO_COLOR to play without colour. Press Ctrl+C to leave.`;

/** A mistake that the person can mend. It is shown as a sentence, with no stack trace. */
export class UsageError extends Error {}

export type Arguments = { help: boolean; words: string | undefined; figure: FigureName };

export function readArguments(args: string[]): Arguments {
  const options = {
    words: { type: 'string' },
    figure: { type: 'string' },
    help: { type: 'boolean', short: 'h' },
  } as const;
  let values;
  try {
    ({ values } = parseArgs({ args, options }));
  } catch (error) {
    throw new UsageError(`${(error as Error).message}. See --help.`);
  }
  const { help = false, words, figure = 'gallows' } = values;
  if (figure !== 'gallows' && figure !== 'flower') {
    throw new UsageError(`There is no figure "${figure}". Choose gallows or flower.`);
  }
  return { help, words, figure };
}
