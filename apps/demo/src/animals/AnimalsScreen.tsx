import { useMemo, type ReactElement } from 'react';
import { createFlower, stepFlower } from '@learn-em/core';
import { animals } from '@learn-em/core/packs';
import { LiteFlowerGame, type FlowerMessages, type UseLearnersResult } from '@learn-em/react';
import { Note } from '../shell/Note';
import { useChildsDocument } from '../shell/useChildsDocument';
import type { SiteText } from '../text/english';
import { useSiteText } from '../text/useSiteText';
import { LEVELS } from '../words/word-choice';
import { PixelAnimals } from './PixelAnimals';
import { readPlace, withNextAnimal } from './place';
import { Prompt } from './Prompt';
import { TERMINAL } from './terminal';
import './animals.css';

const WRONG_GUESSES = 9;

function flowerMessages(text: SiteText): Partial<FlowerMessages> {
  return {
    flowerGame: text.titles.animals,
    pickLetter: text.typeLetter,
    guessesLeft: (count) => text.wrongGuesses(WRONG_GUESSES - count, WRONG_GUESSES),
    correctGuess: (letter) => text.rightLetter(letter.toUpperCase()),
    wrongGuess: (letter) => text.wrongLetter(letter.toUpperCase()),
    repeatedGuess: (letter) => text.triedLetter(letter.toUpperCase()),
    emptyGuess: text.oneLetter,
    notALetter: text.oneLetter,
    severalLetters: text.oneLetter,
    hintGiven: (letter) => text.givenLetter(letter.toUpperCase()),
    wrongGuesses: (letters) => text.notInWord(letters.join(' ').toUpperCase()),
    won: text.wordWas,
    lost: text.wordWas,
  };
}

export function AnimalsScreen({ learners }: { learners: UseLearnersResult }): ReactElement {
  const text = useSiteText();
  const messages = useMemo(() => flowerMessages(text), [text]);
  const [place, setPlace, isKept] = useChildsDocument('animals', learners, readPlace);
  const go = (screen: 'title' | 'levels') => (): void => setPlace({ ...place, screen });
  const entry = animals.words.find(({ word }) => word === place.drawn[place.drawn.length - 1]);

  if (place.screen !== 'round' || !entry) {
    const levels = LEVELS.map((level) => ({
      name: level,
      onChoose: () => setPlace(withNextAnimal(place, level)),
    }));
    return (
      <section className="animals animals-title">
        <h2>{text.animalsHeading}</h2>
        <PixelAnimals />
        {place.screen === 'title' ? (
          <Prompt
            key="title"
            question={text.askPlay}
            wanted={text.wantPlay}
            answers={[{ name: 'play', onChoose: go('levels') }]}
          />
        ) : (
          <Prompt key="levels" question={text.askLevel} wanted={text.wantLevel} answers={levels} />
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
      <LiteFlowerGame
        {...round}
        level={place.level}
        moves={place.moves}
        figure="gallows"
        input="field"
        settings={TERMINAL}
        messages={messages}
        autoFocus
        onMovesChange={(moves) => setPlace({ ...place, moves })}
      />
      {isOver && (
        <div className="animals-end">
          <Prompt
            question={text.askAgain}
            wanted={text.wantYesOrNo}
            banner={status === 'won' ? text.winner : text.gameOver}
            answers={[
              { name: 'yes', onChoose: go('levels') },
              { name: 'no', onChoose: go('title') },
            ]}
          />
        </div>
      )}
      {!isKept && <Note says="roundNotKept" />}
    </section>
  );
}
