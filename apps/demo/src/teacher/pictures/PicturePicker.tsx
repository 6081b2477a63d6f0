import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { counted } from '../counted';
import { COULD_NOT_LOAD } from '../draft/reading';
import { Status } from '../Status';
import { loadPictures } from './picking';
import { PictureGrid } from './PictureGrid';
import { emojiIn, findPictures, pictureFor, type Picture, type PictureKind } from './search';

type Props = {
  word: string;
  language: string;
  emoji: string | undefined;
  onPick: (emoji: string) => void;
  onDone: () => void;
};

type Offer = { kinds: readonly PictureKind[]; suggestion?: string };

async function loadOffer(word: string, language: string): Promise<Offer> {
  const [{ KINDS }, ours] = await Promise.all([import('./generated/kinds'), loadPictures([word], language)]);
  return { kinds: KINDS, suggestion: ours.get(word) };
}

/** What the grid shows, and a line that says so. */
function shownFor(
  { kinds, suggestion }: Offer,
  query: string,
  kind: string,
  word: string,
): [readonly Picture[], string] {
  const pasted = emojiIn(query);
  if (pasted) {
    const name = pictureFor(kinds, pasted)?.[1];
    return [
      [[pasted, name ?? pasted, '']],
      name ? 'Press it to use it.' : 'Press it to use it. Some older devices may not draw it.',
    ];
  }
  const ofKind = kinds.find(({ title }) => title === kind)?.pictures;
  if (ofKind) return [ofKind, `${counted(ofKind.length, 'picture')}.`];
  const found = findPictures(kinds, query);
  if (suggestion && query === word) {
    const ours: Picture = [suggestion, `${pictureFor(kinds, suggestion)?.[1] ?? word}, suggested`, ''];
    return [
      [ours, ...found.filter(([emoji]) => emoji !== suggestion)],
      'The first is our suggestion, which a model chose.',
    ];
  }
  return [
    found,
    found.length > 0 ? `${counted(found.length, 'picture')}.` : 'Try another English name, or a kind.',
  ];
}

/** Chooses one word's picture. It stays open after a pick, so that a second tap does not land on the row beneath. */
export function PicturePicker({ word, language, emoji, onPick, onDone }: Props): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const [offer, setOffer] = useState<Offer>();
  const [hasFailed, setHasFailed] = useState(false);
  const [typed, setTyped] = useState<string>();
  const [kind, setKind] = useState('');
  const query = typed ?? (/^en\b/.test(language) ? word : '');
  const [pictures, news] = useMemo(
    () => shownFor(offer ?? { kinds: [] }, query, kind, word),
    [offer, query, kind, word],
  );

  // The panel takes the focus, and not its field, which would bring up a tablet's keyboard over the pictures.
  useEffect(() => panel.current?.focus(), []);

  useEffect(() => {
    let isCurrent = true;
    loadOffer(word, language).then(
      (loaded) => isCurrent && setOffer(loaded),
      () => isCurrent && setHasFailed(true),
    );
    return () => void (isCurrent = false);
  }, [word, language]);

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key === 'Escape') onDone();
  }

  const waiting = hasFailed ? COULD_NOT_LOAD : 'Loading the pictures…';
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape works from each control inside.
    <div
      ref={panel}
      role="group"
      aria-label={`Choose a picture for ${word}`}
      className="maker-picker"
      tabIndex={-1}
      onKeyDown={closeOnEscape}
    >
      <div className="maker-row">
        <label className="maker-field maker-grow">
          Search, or paste an emoji
          <input
            value={query}
            maxLength={60}
            autoCapitalize="off"
            onChange={({ target }) => {
              setTyped(target.value);
              setKind('');
            }}
          />
        </label>
        <label className="maker-field maker-grow">
          Or look through a kind
          <select
            value={kind}
            onChange={({ target }) => {
              setKind(target.value);
              setTyped('');
            }}
          >
            <option value="">Choose…</option>
            {offer?.kinds.map(({ title }) => (
              <option key={title}>{title}</option>
            ))}
          </select>
        </label>
      </div>
      <PictureGrid
        key={`${kind} ${query}`}
        pictures={pictures}
        label={`Pictures for ${word}`}
        chosen={emoji}
        onPick={onPick}
      />
      <div className="maker-row">
        <button type="button" className="pill primary" onClick={onDone}>
          Done
        </button>
        <button type="button" className="pill" onClick={() => onPick('')}>
          No picture
        </button>
        <Status text={offer || pictures.length > 0 ? news : waiting} />
      </div>
    </div>
  );
}
