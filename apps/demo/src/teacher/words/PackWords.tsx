import type { WordList } from '@learn-em/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { counted } from '../counted';
import { Pager } from '../Pager';

const PAGE = 60;

type Props = { pack: WordList; onUse: (list: WordList) => void; onCancel: () => void };

/** A pack's words to tick, for a teacher who wants this week's ten and not the year's hundred. */
export function PackWords({ pack, onUse, onCancel }: Props): ReactElement {
  const group = useRef<HTMLFieldSetElement>(null);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [search, setSearch] = useState('');
  const [page, setPage] = useState(0);
  useEffect(() => group.current?.focus(), []);

  const matches = pack.words.filter(({ word }) => word.toLowerCase().includes(search.trim().toLowerCase()));
  const shown = matches.slice(page * PAGE, (page + 1) * PAGE);
  const words = pack.words.filter(({ word }) => ticked.has(word));

  function toggle(word: string): void {
    const next = new Set(ticked);
    if (!next.delete(word)) next.add(word);
    setTicked(next);
  }

  function use(): void {
    // Named by its first word too, since a teacher picks from the same pack week after week.
    onUse({ ...pack, title: `${pack.title}: ${words[0]?.word}${words.length > 1 ? '…' : ''}`, words });
  }

  return (
    <fieldset ref={group} className="maker-pack" tabIndex={-1}>
      <legend>{`Tick words from ${pack.title}`}</legend>
      <label className="maker-field">
        Find words with these letters
        <input
          type="search"
          value={search}
          autoCapitalize="off"
          onChange={({ target }) => {
            setSearch(target.value);
            setPage(0);
          }}
        />
      </label>
      <div className="maker-ticks" lang={pack.language} translate="no">
        {shown.map(({ word }) => (
          <label key={word} className="maker-tick">
            <input type="checkbox" checked={ticked.has(word)} onChange={() => toggle(word)} />
            {word}
          </label>
        ))}
      </div>
      {matches.length === 0 && <p>No word in this pack has those letters.</p>}
      <div className="maker-row">
        <button type="button" className="pill primary" disabled={words.length === 0} onClick={use}>
          <span key={words.length}>{`Use ${counted(words.length, 'word')}`}</span>
        </button>
        <button type="button" className="maker-quiet" onClick={onCancel}>
          Cancel
        </button>
        <Pager
          page={page}
          pages={Math.ceil(matches.length / PAGE)}
          place={`${page * PAGE + 1} to ${page * PAGE + shown.length} of ${matches.length}`}
          of="words of the pack"
          onTurn={setPage}
        />
      </div>
    </fieldset>
  );
}
