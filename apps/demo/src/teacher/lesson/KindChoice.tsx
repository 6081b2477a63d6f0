import type { ReactElement } from 'react';
import { asKind } from '../defaults/in-force';
import type { Desk } from '../draft/desk';

const KINDS = [
  [true, 'A week’s lesson'],
  [false, 'A single game'],
] as const;

export function KindChoice({ desk }: { desk: Desk }): ReactElement {
  return (
    <div role="radiogroup" aria-label="What to make" className="maker-row maker-kinds">
      {KINDS.map(([isLesson, name]) => (
        <label key={name} className="maker-tick">
          <input
            type="radio"
            name="kind"
            checked={isLesson === desk.state.draft.isLesson}
            onChange={() => desk.change((old) => asKind(old, isLesson))}
          />
          {name}
        </label>
      ))}
    </div>
  );
}
