import type { HandIn } from '@learn-em/core';
import { browserStore } from '@learn-em/react';
import { useState, type ReactElement } from 'react';
import { counted } from '../../teacher/counted';
import type { SchoolClass } from '../school-class';
import { seemsEnrolled } from './on-device';

type Props = { shown: SchoolClass; onAdd: (handIns: HandIn[]) => void };

/** The children who played in this browser. A shared tablet may hold other classes, so the teacher ticks her own. */
export function ThisDevice({ shown, onAdd }: Props): ReactElement {
  const [found] = useState(() => browserStore.handIns());
  const [unticked, setUnticked] = useState(() =>
    found.filter((handIn) => !seemsEnrolled(shown, handIn)).map(({ learnerId }) => learnerId),
  );
  const children = [...new Map(found.map(({ learnerId, name }) => [learnerId, name]))];
  const ticked = found.filter(({ learnerId }) => !unticked.includes(learnerId));
  if (found.length === 0)
    return (
      <p>
        No child with a name has played a lesson’s or a game’s link in this browser. A guest needs to press
        Hand in.
      </p>
    );
  return (
    <div className="class-stack">
      <ul className="class-rows class-register">
        {children.map(([id, name]) => (
          <li key={id}>
            <label className="maker-tick">
              <input
                type="checkbox"
                checked={!unticked.includes(id)}
                onChange={({ target }) =>
                  setUnticked(target.checked ? unticked.filter((one) => one !== id) : [...unticked, id])
                }
              />
              <bdi translate="no">{name}</bdi>
              <small>
                {counted(found.filter(({ learnerId }) => learnerId === id).length, 'list')}
                {!seemsEnrolled(shown, { name }) && ' · not on the register'}
              </small>
            </label>
          </li>
        ))}
      </ul>
      <div>
        <button
          type="button"
          className="pill primary"
          disabled={ticked.length === 0}
          onClick={() => onAdd(ticked)}
        >
          Add their work
        </button>
      </div>
    </div>
  );
}
