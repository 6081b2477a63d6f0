import type { WordList } from '@learn-em/core';
import { SoundButtons } from '@learn-em/react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { Status } from '../Status';
import { Unbroken } from '../Unbroken';
import { directionOf } from '../words/direction';
import { FullScreenButton } from './FullScreenButton';
import { slidesOf } from './slides';
import { useFittedText } from './useFittedText';
import './board.css';

/** How many slides each key moves by. A clicker sends Page Down and Page Up, or the arrows. */
const STEPS: Record<string, number> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  ' ': 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
  End: Infinity,
  Home: -Infinity,
};

type Props = { list: WordList; backTo: string; onClose: () => void };

/** The rule and its words, as large as the screen allows, a slide at a time. */
export function Board({ list, backTo, onClose }: Props): ReactElement {
  const { title, rule, language, words } = list;
  const board = useRef<HTMLElement>(null);
  const [isOneByOne, setOneByOne] = useState(false);
  // The place is a word, so that it is still in view when the slides are cut another way.
  const [word, setWord] = useState('');
  const slides = useMemo(
    () => (isOneByOne ? words.map((entry) => [entry]) : slidesOf(words)),
    [words, isOneByOne],
  );
  const at = Math.max(
    0,
    slides.findIndex((slide) => slide.some((entry) => entry.word === word)),
  );
  const slide = slides[at];
  const fitted = useFittedText(slide);

  function turn(step: number): void {
    setWord(slides[Math.min(Math.max(at + step, 0), slides.length - 1)]?.[0]?.word ?? '');
  }

  /** A button that kept the focus would take the next Space, which is meant to move on. */
  function focusBoard(): void {
    board.current?.focus();
  }

  useEffect(() => {
    document.documentElement.dataset.board = '';
    board.current?.focus();
    return () => void delete document.documentElement.dataset.board;
  }, []);

  useEffect(() => {
    function turnByKey(event: KeyboardEvent): void {
      const step = STEPS[event.key];
      const isPress = event.key === ' ' && event.target instanceof HTMLButtonElement;
      if (!step || isPress || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (!event.repeat) turn(step);
    }
    addEventListener('keydown', turnByKey);
    return () => removeEventListener('keydown', turnByKey);
  });

  const turner = (label: string, step: number): ReactElement => (
    <button
      type="button"
      className="pill"
      aria-disabled={!slides[at + step]}
      onClick={({ detail: clicks }) => {
        turn(step);
        if (clicks > 0) focusBoard();
      }}
    >
      {label}
    </button>
  );
  return (
    <section ref={board} className="board" aria-label="The board" tabIndex={-1}>
      {(title || rule) && (
        <header data-long={(rule?.length ?? 0) > 150 || undefined}>
          {title && (
            <h2 dir="auto">
              <Unbroken text={title} />
            </h2>
          )}
          {rule && (
            <p dir="auto">
              <Unbroken text={rule} />
            </p>
          )}
        </header>
      )}
      <div ref={fitted} className="board-words" aria-live="polite">
        <ul lang={language} dir={directionOf(words)}>
          {slide?.map((entry) => (
            <li key={entry.word} data-phrase={/.{10} .{10}/.test(entry.word) || undefined}>
              <SoundButtons word={entry.word} language={language} focus={entry.focus} />
            </li>
          ))}
        </ul>
      </div>
      <div className="maker-row board-bar">
        <button type="button" className="pill" onClick={onClose}>
          {`Back to the ${backTo}`}
        </button>
        <FullScreenButton onPress={focusBoard} />
        {words.length > 1 && (
          <button
            type="button"
            className="pill"
            aria-pressed={isOneByOne}
            onClick={() => {
              setOneByOne(!isOneByOne);
              focusBoard();
            }}
          >
            One at a time
          </button>
        )}
        {slides.length > 1 && (
          <div className="maker-row maker-pages">
            {turner('Previous', -1)}
            <Status text={`${at + 1} of ${slides.length}`} />
            {turner('Next', 1)}
          </div>
        )}
      </div>
    </section>
  );
}
