import { memo, useState, type ReactElement } from 'react';
import type { WordStanding } from '@learn-em/core';
import { wordKey } from '@learn-em/core/internal';
import { Text } from '../../frame/Text';
import { colourOf, Plant } from '../../games/practice/Plant';
import { useSettings } from '../../provider/useSettings';
import { useReadAloud } from '../../speech/useReadAloud';
import { FACE, LEAF, SOIL } from '../colours';
import type { GardenMessages } from '../messages';
import type { GardenProps } from '../props';
import { WaterDrop } from '../WaterDrop';
import { WateringCan } from './WateringCan';

const BED_SIZE = 30;
const ROW_SIZE = 10;

type BedProps = Pick<GardenProps, 'hideWords'> & {
  words: readonly WordStanding[];
  day: string;
  /** The keys of the words that a game has watered today. */
  watered: ReadonlySet<string>;
  messages: GardenMessages;
};

function isHidden({ word, language }: WordStanding, hideWords: BedProps['hideWords']): boolean {
  if (typeof hideWords !== 'object') return !!hideWords;
  return hideWords.some((hidden) => wordKey(language, hidden) === wordKey(language, word));
}

/** What needs saying above the beds, if anything. */
export function noteOnBeds({ words, watered, day, hideWords, messages }: BedProps): string | undefined {
  if (words.length === 0) return messages.gardenNoWords;
  const notes = [
    words.some((word) => isHidden(word, hideWords)) && messages.gardenWordsHidden,
    watered.size > 0 && messages.gardenGamesWater,
    words.some((word) => word.dueDay <= day && !isHidden(word, hideWords)) && messages.gardenDrops,
  ];
  return notes.filter(Boolean).join(' ') || undefined;
}

/** A closed bed, with a small flower for each word. It is a few paths, where an open one is thousands of shapes. */
function BedPicture({ words }: Pick<BedProps, 'words'>): ReactElement {
  const flowers = words.map(({ word, growth }, index) => {
    const row = Math.floor(index / ROW_SIZE);
    const [x, y] = [12 + (index % ROW_SIZE) * 14 + (row % 2) * 7, 26 + row * 18];
    const colour = growth > 2 ? colourOf(word) : growth > 0 ? LEAF : '#c98a4b';
    return { growth, colour, stem: `M${x} ${y}v-${growth * 3}`, head: `M${x} ${y - growth * 3}h0` };
  });
  const heads = (some: typeof flowers): string => some.map(({ head }) => head).join('');
  const open = flowers.filter(({ growth }) => growth > 3);
  const colours = [...new Set(flowers.map(({ colour }) => colour))];
  return (
    <svg viewBox="0 0 157 72" aria-hidden="true" strokeLinecap="round">
      <rect y={14} width={157} height={58} rx={14} fill={SOIL} />
      <path d={flowers.map(({ stem }) => stem).join('')} stroke={LEAF} strokeWidth={2} />
      {[flowers, open].flatMap((some, isOpen) =>
        colours.map((colour) => (
          <path
            key={`${isOpen}${colour}`}
            d={heads(some.filter((one) => one.colour === colour))}
            stroke={colour}
            strokeWidth={isOpen ? 12 : 7}
          />
        )),
      )}
      <path d={heads(open)} stroke={FACE} strokeWidth={5} />
    </svg>
  );
}

function OpenBed({ words, ...bed }: BedProps): ReactElement {
  return (
    <ul className="le-row le-word-bed">
      {words.map((word) => (
        <WordPlant key={`${word.language} ${word.word}`} word={word} {...bed} />
      ))}
    </ul>
  );
}

function WordPlant({
  word: standing,
  watered,
  day,
  hideWords,
  messages,
}: Omit<BedProps, 'words'> & { word: WordStanding }): ReactElement {
  const { word, language, growth, dueDay } = standing;
  const { speak = true } = useSettings();
  const { canRead, read } = useReadAloud({ phrases: [{ text: word, language }], news: [], messages });
  const name = (
    <>
      <bdi lang={language} translate="no">
        {word}
      </bdi>
      {dueDay <= day && <WaterDrop label={messages.thirsty} />}
    </>
  );
  return (
    <li>
      <Plant word={word} growth={growth} label={messages.plant(growth)} />
      {watered.has(wordKey(language, word)) && <WateringCan label={messages.gardenWatered} />}
      {!isHidden(standing, hideWords) &&
        (canRead && speak ? (
          <button type="button" className="le-card" data-part="say-word" onClick={() => read()}>
            {name}
          </button>
        ) : (
          <span className="le-card">{name}</span>
        ))}
    </li>
  );
}

/** Her words as plants. The first bed is always open, and the others open one at a time. */
export const WordBeds = /* @__PURE__ */ memo(function WordBeds({ words, ...bed }: BedProps): ReactElement {
  const [opened, setOpened] = useState<number>();
  const [first = [], ...others] = Array.from({ length: Math.ceil(words.length / BED_SIZE) }, (_, index) =>
    words.slice(index * BED_SIZE, (index + 1) * BED_SIZE),
  );
  return (
    <>
      {first.length > 0 && <OpenBed words={first} {...bed} />}
      <div className="le-closed-beds">
        {others.flatMap((some, index) => [
          <button
            key={index}
            type="button"
            data-part="word-bed"
            aria-label={bed.messages.gardenBed(index + 2)}
            aria-expanded={opened === index}
            onClick={({ currentTarget }) => {
              setOpened(opened === index ? undefined : index);
              // Closing a bed above this one pulls the page up from under her finger.
              requestAnimationFrame(() => currentTarget.scrollIntoView?.({ block: 'nearest' }));
            }}
          >
            <BedPicture words={some} />
            <span className="le-card">
              <Text>{index + 2}</Text>
            </span>
          </button>,
          opened === index && <OpenBed key="open" words={some} {...bed} />,
        ])}
      </div>
    </>
  );
});
