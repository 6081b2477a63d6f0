import type { ReactElement, ReactNode } from 'react';
import { Button } from '../frame/Button';
import { ROSETTE } from '../frame/icons';
import { Text } from '../frame/Text';
import type { RunMessages } from './messages';

type RunBarProps = {
  title: string;
  /** How far she has come, while a word is in play. */
  place?: { words: readonly unknown[]; ended: number; left: number };
  /** Shows the result of her last time through the list, if there is one. */
  onLookBack?: () => void;
  messages: RunMessages;
  /** Goes before the title. */
  children?: ReactNode;
};

/** The line above a game: its title, and which word she is on. */
export function RunBar({ title, place, onLookBack, messages, children }: RunBarProps): ReactElement {
  return (
    <div className="le-card le-activity-bar" data-part="progress">
      {children}
      <bdi key={title}>{title}</bdi>
      {place && (
        <>
          {onLookBack && (
            <Button part="last-result" icon={ROSETTE} onClick={onLookBack}>
              {messages.activityLastResult}
            </Button>
          )}
          <div style={{ backgroundSize: `${(place.ended * 100) / place.words.length}%` }} />
          <span className="le-count" data-figures={`${place.left + 1}/${place.words.length}`}>
            <Text>{messages.activityProgress(place.left + 1, place.words.length)}</Text>
          </span>
        </>
      )}
    </div>
  );
}
