import type { ReactElement } from 'react';
import { createFlower, stepFlower } from '@learn-em/core';
import { animals } from '@learn-em/core/packs';
import { FlowerGame, type FlowerMessages, type UseLearnersResult } from '@learn-em/react';
import { useChildsDocument } from '../shell/useChildsDocument';
import { LEVELS } from '../words/useWordChoice';
import { PixelAnimals } from './PixelAnimals';
import { readPlace, withNextAnimal } from './place';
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

export function AnimalsScreen({ learners }: { learners: UseLearnersResult }): ReactElement {
  const [place, setPlace] = useChildsDocument('animals', learners, readPlace);
  const go = (screen: 'title' | 'levels') => (): void => setPlace({ ...place, screen });
  const entry = animals.words.find(({ word }) => word === place.drawn[place.drawn.length - 1]);

  if (place.screen !== 'round' || !entry) {
    const levels = LEVELS.map((level) => ({
      label: level,
      also: level === 'medium' ? 'med' : undefined,
      onChoose: () => setPlace(withNextAnimal(place, level)),
    }));
    return (
      <section className="animals animals-title">
        <h2>The Animal Edition</h2>
        <PixelAnimals />
        {place.screen === 'title' ? (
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

  const round = {
    word: { ...entry, word: entry.word.toUpperCase(), emoji: undefined },
    maxWrongGuesses: WRONG_GUESSES,
  };
  const { status } = place.moves.reduce((state, move) => stepFlower(state, move).state, createFlower(round));
  const isOver = status !== 'playing';
  return (
    <section className="animals" data-over={isOver ? '' : undefined}>
      <FlowerGame
        {...round}
        level={place.level}
        moves={place.moves}
        figure="gallows"
        input="field"
        theme="retro"
        messages={MESSAGES}
        autoFocus
        onMovesChange={(moves) => setPlace({ ...place, moves })}
      />
      {isOver && (
        <div className="animals-end">
          <h2 id="animals-banner">{status === 'won' ? 'WINNER' : 'GAME OVER'}</h2>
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
