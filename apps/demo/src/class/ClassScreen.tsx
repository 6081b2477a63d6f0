import { useEffect, useState, type ReactElement } from 'react';
import { Loading } from '../shell/Waiting';
import { GrownUpNav } from '../teacher/GrownUpNav';
import { ClassPage } from './ClassPage';
import { newClass } from './school-class';
import { latestOf, openClass } from './store/changes';
import type { Classes } from './store/class-store';
import { StoreNotes } from './store/StoreNotes';
import { classStore, useClasses } from './store/useClasses';
import { useSaid } from './useSaid';
import { OfferedHandIn } from './ways/OfferedHandIn';
import '../shell/library-styles/class.css';
import '../teacher/teacher.css';
import './class.css';

const NO_CLASS = newClass('', 'My class', 0);

const codeInAddress = (): string => /^#\/class\/(.+)/.exec(location.hash)?.[1] ?? '';

function ChosenClass({ stored }: { stored: Classes }): ReactElement {
  const { classes } = stored;
  // `visit` starts the page afresh for another class. The first class keeps it, so a scan that makes one goes on.
  const [chosen, setChosen] = useState({ id: latestOf(classes)?.id ?? '', visit: 0 });
  const shown = classes.find(({ id }) => id === chosen.id) ?? latestOf(classes) ?? NO_CLASS;
  if (shown.id !== chosen.id) setChosen({ id: shown.id, visit: chosen.visit + (chosen.id ? 1 : 0) });
  const { line, tell, clear } = useSaid('class-status');

  function choose(id: string): void {
    setChosen({ id, visit: chosen.visit + 1 });
    clear();
    void classStore.change(openClass(id, Date.now()));
  }

  return (
    <>
      <div className="class-top maker-row">
        <h2 dir="auto">{shown.name}</h2>
        {classes.length > 1 && (
          <span className="maker-field">
            <select aria-label="Class" value={shown.id} onChange={({ target }) => choose(target.value)}>
              {classes.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </span>
        )}
        {line}
      </div>
      <StoreNotes stored={stored} />
      <ClassPage key={chosen.visit} shown={shown} classes={classes} tell={tell} onChoose={choose} />
    </>
  );
}

export function ClassScreen(): ReactElement {
  const stored = useClasses();
  // It is state, since the offer stays on the screen after its code has left the address.
  const [{ code, visit }, setOffer] = useState({ code: codeInAddress(), visit: 0 });
  useEffect(() => {
    const follow = (): void => setOffer((last) => ({ code: codeInAddress(), visit: last.visit + 1 }));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  if (!stored.isLoaded) return <Loading />;
  return (
    <div className="maker class">
      {code ? (
        <OfferedHandIn
          key={visit}
          code={code}
          stored={stored}
          onClose={() => setOffer({ code: '', visit })}
        />
      ) : (
        <>
          <GrownUpNav page="class" />
          <ChosenClass stored={stored} />
        </>
      )}
    </div>
  );
}
