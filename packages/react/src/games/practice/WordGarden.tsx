import { forwardRef, type ReactNode } from 'react';
import type { WordStanding } from '@learn-em/core';
import type { CommonProps, Published } from '../../frame/props';
import { useRoot } from '../../frame/useRoot';
import { Scene } from '../../garden/Scene';
import { WaterDrop } from '../../garden/WaterDrop';
import { languageAttributes } from '../../messages/direction';
import { useMessages } from '../../messages/useMessages';
import { gardenMessages, type WordGardenMessages } from './messages';
import { Plant } from './Plant';

export type WordGardenProps = CommonProps<WordGardenMessages> & {
  /** A plant for each, in this order. They come from `wordStandings`. */
  words: readonly WordStanding[];
  /** Today, as `YYYY-MM-DD`. With it, each word that is due shows a drop of water. */
  day?: string;
  /** Shown in the sky. */
  children?: ReactNode;
};

const DEFAULTS = [gardenMessages];

/** A child's progress as a garden: each word is a plant that grows as it is remembered. It holds no state. */
export const WordGarden: Published<WordGardenProps> = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  WordGardenProps
>(function WordGarden({ words, day, children, ...props }, ref) {
  const messages = useMessages(DEFAULTS, props.messages);
  const root = useRoot(props, {
    className: 'le-garden',
    'data-part': 'garden',
    ...languageAttributes(messages.language),
  });
  return (
    <div ref={ref} {...root}>
      <Scene>{children}</Scene>
      <ul className="le-row">
        {words.map(({ word, language, growth, dueDay }) => (
          <li key={`${language} ${word}`}>
            <Plant word={word} growth={growth} label={messages.plant(growth)} />
            <span className="le-card">
              <bdi lang={language} translate="no">
                {word}
              </bdi>
              {day && dueDay <= day && <WaterDrop label={messages.thirsty} />}
            </span>
          </li>
        ))}
      </ul>
      <div className="le-soil" data-part="soil" />
    </div>
  );
});
