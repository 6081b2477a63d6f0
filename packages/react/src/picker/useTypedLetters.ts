import { useEffect, useRef, useState, type CompositionEvent, type KeyboardEvent } from 'react';
import { lowerCase } from '@learn-em/core/internal';
import { useBrowserLayoutEffect } from '../frame/browser';
import { typedCharacter } from './typed-letter';

/** How long an l waits to see whether it is the start of ll. */
const WAIT_MS = 1000;

type TypedLetters = {
  /** The first half of a possible two-character letter. */
  waiting: string;
  handlers: {
    onKeyDown: (event: KeyboardEvent) => void;
    onCompositionEnd: (event: CompositionEvent) => void;
  };
};

const isInField = ({ target }: KeyboardEvent | CompositionEvent): boolean =>
  !!(target as Element).closest('input,textarea,select,[contenteditable]');

/**
 * Turns physical keys into letters. Where `keys` has a letter such as Welsh ll, its first character waits for
 * the next key, for Enter, or for a second. What is waiting is dropped when `keys` is replaced.
 */
export function useTypedLetters(
  keys: readonly string[],
  onLetter: ((letter: string) => void) | undefined,
): TypedLetters {
  const [held, setHeld] = useState({ keys, text: '' });
  const waiting = held.keys === keys && onLetter ? held.text : '';
  const latest = useRef(onLetter);
  useBrowserLayoutEffect(() => {
    latest.current = onLetter;
  });

  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => {
      setHeld({ keys, text: '' });
      latest.current?.(waiting);
    }, WAIT_MS);
    return () => clearTimeout(timer);
  }, [held, keys, waiting]);

  function type(character: string): void {
    const pair = lowerCase(waiting + character);
    if (waiting) setHeld({ keys, text: '' });
    if (waiting && keys.includes(pair)) return onLetter?.(pair);
    if (waiting) onLetter?.(waiting);
    const text = lowerCase(character);
    if (keys.some((key) => /^[a-z]{2}$/.test(key) && key[0] === text)) setHeld({ keys, text });
    else onLetter?.(character);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!onLetter || isInField(event)) return;
    const character = typedCharacter(event);
    if (character) type(character);
    else if (waiting && /^(Enter|Backspace|Escape)$/.test(event.key)) {
      setHeld({ keys, text: '' });
      if (event.key === 'Enter') onLetter(waiting);
    } else return;
    event.preventDefault();
  }

  function onCompositionEnd(event: CompositionEvent): void {
    if (event.data && !isInField(event)) type(event.data);
  }

  return { waiting, handlers: { onKeyDown, onCompositionEnd } };
}
