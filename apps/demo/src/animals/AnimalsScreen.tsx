import { useState, type ReactElement } from 'react';
import { createFlower, type FlowerState, type Level } from '@learn-em/core';
import { animals } from '@learn-em/core/packs';
import { FlowerGame, type FlowerMessages, type RoundResult } from '@learn-em/react';
import { LEVELS } from '../words/useWordChoice';
import { PixelAnimals } from './PixelAnimals';
import { Prompt } from './Prompt';
import './animals.css';

const WRONG_GUESSES = 9;
const ONE_LETTER = 'That is not a single letter. Type one letter.';

const MESSAGES: Partial<FlowerMessages> = {
  flowerGame: 'Animal Edition',
  pickLetter: 'Type a letter.',
  guessesLeft: (count) => `Wrong guesses: ${WRONG_GUESSES - count} of ${WRONG_GUESSES}`,
  correctGuess: (letter) => `Right! ${letter.toUpperCase()} is in the word.`,
  wrongGuess: (letter) => `Wrong. There is no ${letter.toUpperCase()}.`,
  repeatedGuess: (letter) => `You already tried ${letter.toUpperCase()}. Pick another letter.`,
  emptyGuess: ONE_LETTER,
  notALetter: ONE_LETTER,
  severalLetters: ONE_LETTER,
  hintGiven: (letter) => `Here is ${letter.toUpperCase()}.`,
  wrongGuesses: (letters) => `Not in the word: ${letters.join(' ').toUpperCase()}`,
  won: (word) => `The word was ${word}.`,
  lost: (word) => `The word was ${word}.`,
};

type Step = { name: 'title' | 'levels' } | { name: 'round'; level: Level; result?: RoundResult };

export function AnimalsScreen(): ReactElement {
  const [step, setStep] = useState<Step>({ name: 'title' });
  // Each level's last draw, so that no animal comes twice.
  const [drawn, setDrawn] = useState<Partial<Record<Level, FlowerState>>>({});
  const go = (name: 'title' | 'levels') => (): void => setStep({ name });

  function start(level: Level): void {
    setDrawn({ ...drawn, [level]: createFlower({ words: animals, level }, drawn[level]) });
    setStep({ name: 'round', level });
  }

  if (step.name !== 'round') {
    const levels = LEVELS.map((level) => ({
      label: level,
      also: level === 'medium' ? 'med' : undefined,
      onChoose: () => start(level),
    }));
    return (
      <section className="animals animals-title">
        <h2>The Animal Edition</h2>
        <PixelAnimals />
        {step.name === 'title' ? (
          <Prompt
            key="title"
            question='Type "play" to start'
            wanted='Please type "play".'
            answers={[{ label: 'play', onChoose: go('levels') }]}
          />
        ) : (
          <Prompt
            key="levels"
            question="Easy, medium or hard?"
            wanted='Please type "easy", "medium" or "hard".'
            answers={levels}
          />
        )}
      </section>
    );
  }

  const entry = drawn[step.level]?.entry;
  return (
    <section className="animals" data-over={step.result && ''}>
      <FlowerGame
        word={entry && { ...entry, word: entry.word.toUpperCase(), emoji: undefined }}
        level={step.level}
        maxWrongGuesses={WRONG_GUESSES}
        figure="gallows"
        input="field"
        theme="retro"
        messages={MESSAGES}
        autoFocus
        onRoundEnd={(result) => setStep({ ...step, result })}
      />
      {step.result && (
        <div className="animals-end">
          <h2 id="animals-banner">{step.result.correct ? 'WINNER' : 'GAME OVER'}</h2>
          <Prompt
            question="Play again?"
            wanted='Please type "yes" or "no".'
            describedBy="animals-banner"
            answers={[
              { label: 'yes', also: 'y', onChoose: go('levels') },
              { label: 'no', also: 'n', onChoose: go('title') },
            ]}
          />
        </div>
      )}
    </section>
  );
}
