import { useState, type ReactElement } from 'react';
import { counted } from '../counted';
import type { Desk } from '../draft/desk';
import { chooseReading } from '../draft/reading';
import { tickedTitles } from '../draft/sections';
import { unseenSections } from '../draft/unseen-sections';
import { mayBeGroups } from '../groups/from-sections';
import { makeListOfEach } from '../lists/copies';
import { Status } from '../Status';

/** The weeks or groups that the reader found: to tick for this list, or to save one by one. */
export function Sections({ desk }: { desk: Desk }): ReactElement | null {
  const { draft } = desk.state;
  const { sections } = draft.found;
  const [news, setNews] = useState({ id: '', text: '' });
  if (!sections) return null;
  const ticked = new Set(tickedTitles(draft));
  const titles = sections.map(({ title }) => title);
  const unseen = unseenSections(sections);
  const isAll = titles.every((title) => ticked.has(title));

  function tick(isTicked: (title: string) => boolean): void {
    void chooseReading(desk, { sections: titles.filter(isTicked) });
  }

  function makeEach(): void {
    const count = makeListOfEach(desk);
    const text =
      count > 0 ? `Made ${counted(count, 'list')}. Look under My lists.` : 'Each is already under My lists.';
    setNews({ id: draft.id, text });
  }

  return (
    <fieldset className="maker-sections">
      <legend key={sections.length}>{`There are ${sections.length} sections. Tick the ones to use.`}</legend>
      <div className="maker-ticks">
        {sections.map(({ title, list }) => (
          <label key={title} className="maker-tick">
            <input
              type="checkbox"
              checked={ticked.has(title)}
              onChange={({ target }) => tick((each) => (each === title ? target.checked : ticked.has(each)))}
            />
            <bdi>{title}</bdi>
            <small key={list.words.length}>{counted(list.words.length, 'word')}</small>
          </label>
        ))}
      </div>
      {mayBeGroups(sections.filter((each) => ticked.has(each.title) && !unseen.includes(each))) && (
        <label className="maker-tick">
          <input
            type="checkbox"
            checked={!!draft.groups}
            onChange={({ target }) => void chooseReading(desk, { areGroups: target.checked })}
          />
          These are groups of children. Give each its own link, and keep its name from pupils.
        </label>
      )}
      <div className="maker-row">
        <button type="button" className="pill" onClick={makeEach}>
          Make a list of each
        </button>
        {sections.length > 3 && (
          <button type="button" className="maker-quiet" onClick={() => tick(() => !isAll)}>
            {isAll ? 'Untick all' : 'Tick all'}
          </button>
        )}
        <Status text={news.id === draft.id ? news.text : ''} />
      </div>
    </fieldset>
  );
}
