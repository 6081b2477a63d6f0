import { useState, type ReactElement } from 'react';
import { moveByArrows } from '../words/move-by-arrows';
import type { Picture } from './search';

type Props = {
  pictures: readonly Picture[];
  label: string;
  chosen: string | undefined;
  onPick: (emoji: string) => void;
};

/** Pictures to press. It is one stop for Tab, and the arrows move within it. */
export function PictureGrid({ pictures, label, chosen, onPick }: Props): ReactElement {
  const [cursor, setCursor] = useState(0);
  return (
    <div
      role="toolbar"
      aria-label={label}
      className="maker-pictures"
      onKeyDown={(event) => moveByArrows(event, { isGrid: true })}
    >
      {pictures.map(([emoji, name], index) => (
        <button
          key={emoji}
          type="button"
          title={name}
          aria-label={name}
          aria-pressed={emoji === chosen}
          tabIndex={index === Math.min(cursor, pictures.length - 1) ? 0 : -1}
          onFocus={() => setCursor(index)}
          onClick={() => onPick(emoji)}
        >
          {emoji}
        </button>
      ))}
    </div>
  );
}
