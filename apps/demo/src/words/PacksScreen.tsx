import type { ReactElement } from 'react';
import { packCatalog } from '@learn-em/core/packs';
import { Hear } from '../shell/Hear';
import { nameIn, useSiteText } from '../text/useSiteText';
import './packs.css';

type PacksScreenProps = { chosen: string; onChoose: (pack: string) => void };

export function PacksScreen({ chosen, onChoose }: PacksScreenProps): ReactElement {
  const text = useSiteText();
  return (
    <section className="page">
      <div className="packs-heading">
        <h2>{text.pickWords}</h2>
        <Hear
          phrases={[text.pickWords, ...packCatalog.map((pack) => nameIn(text.packs, pack))]}
          news={[text.pickWords]}
        />
      </div>
      <ul className="packs">
        {packCatalog.map(({ id, title, emoji, size }) => (
          <li key={id}>
            <button type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
              <span aria-hidden="true">{emoji}</span>
              {nameIn(text.packs, { id, title })}
              <small>{text.wordCount(size)}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
