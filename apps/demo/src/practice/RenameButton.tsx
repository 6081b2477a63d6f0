import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Learner, UseLearnersResult } from '@learn-em/react';
import { isSameName, MAX_NAME_LENGTH } from './names';

type RenameButtonProps = { child: Learner; learners: UseLearnersResult };

/** Opens a field for a child's nickname, which must differ from everyone else's. */
export function RenameButton({ child, learners }: RenameButtonProps): ReactElement {
  const [name, setName] = useState<string>();
  const [problem, setProblem] = useState('');
  const opener = useRef<HTMLButtonElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const isOpen = name !== undefined;
  useEffect(() => field.current?.focus(), [isOpen]);

  function toggle(): void {
    setName(isOpen ? undefined : child.name);
    setProblem('');
    opener.current?.focus();
  }

  async function save(name: string): Promise<void> {
    const others = learners.learners.filter(({ id }) => id !== child.id);
    if (!name.trim() && !child.picture) setProblem('Type a nickname first.');
    else if (others.some((one) => isSameName(one, { ...child, name })))
      setProblem('Another child has that nickname.');
    else if (await learners.edit?.(child.id, { name })) toggle();
    else setProblem('The nickname was not changed: this browser’s storage is full, blocked or unreadable.');
  }

  return (
    <>
      <button ref={opener} type="button" className="pill" aria-expanded={isOpen} onClick={toggle}>
        {isOpen ? 'Cancel renaming' : 'Rename'}
      </button>
      {isOpen && (
        <form
          className="report-box"
          onSubmit={(event) => {
            event.preventDefault();
            void save(name);
          }}
        >
          <label>
            New nickname{' '}
            <input
              ref={field}
              value={name}
              maxLength={MAX_NAME_LENGTH}
              autoComplete="off"
              onChange={(event) => setName(event.currentTarget.value)}
            />
          </label>
          {problem && (
            <p key={problem} role="alert">
              {problem}
            </p>
          )}
          <button type="submit" className="pill primary">
            Save the nickname
          </button>
        </form>
      )}
    </>
  );
}
