import { browserStore } from '@learn-em/react';
import type { FormEvent, ReactElement } from 'react';
import { newId } from '../teacher/draft/draft';
import { AskFirst } from './AskFirst';
import { freeName, tidyName } from './names/name-key';
import type { OpenClass } from './open-class';
import { newClass, type SchoolClass } from './school-class';
import { addClasses, eraseClass } from './store/changes';
import { classStore } from './store/useClasses';
import { leftOnDevice } from './ways/on-device';

type NameProps = { label: string; action: string; name?: string; onName: (name: string) => void };

function NameForm({ label, action, name, onName }: NameProps): ReactElement {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = tidyName(String(new FormData(event.currentTarget).get('class')));
    if (typed) onName(typed);
  }
  return (
    <form className="maker-row" onSubmit={submit}>
      <label className="maker-field maker-grow">
        {label}
        <input name="class" defaultValue={name} required maxLength={60} autoComplete="off" dir="auto" />
      </label>
      <button className="pill">{action}</button>
    </form>
  );
}

type Props = { open: OpenClass; otherClasses: readonly SchoolClass[]; onChoose: (id: string) => void };

export function ClassSettings({ open, otherClasses, onChoose }: Props): ReactElement {
  const { shown, save, tell } = open;

  function rename(typed: string): void {
    const name = freeName(typed, otherClasses);
    void save((before) => ({ ...before, name }));
    tell(`This class is now ${name}.`);
  }

  function add(typed: string): void {
    const added = newClass(newId(), freeName(typed, [shown, ...otherClasses]), Date.now());
    void classStore.change(addClasses([added]));
    onChoose(added.id);
    tell(`Added ${added.name}.`);
  }

  function erase(): void {
    void classStore.change(eraseClass(shown.id));
    tell(`The class has been erased.${leftOnDevice(open, shown.pupils, browserStore.handIns())}`);
  }

  return (
    <div className="class-stack">
      <NameForm label="This class’s name" action="Rename" name={shown.name} onName={rename} />
      {shown.id && <NameForm label="Another class’s name" action="Add a class" onName={add} />}
      {shown.id && (
        <AskFirst
          label="Erase this class"
          question={`Erase ${shown.name}, with its register and every hand-in and mark?`}
          onErase={erase}
        />
      )}
    </div>
  );
}
