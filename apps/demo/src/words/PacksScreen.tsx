import type { ReactElement } from 'react';
import { packCatalog } from '@learn-em/core/packs';
import './packs.css';

type PacksScreenProps = { chosen: string; onChoose: (pack: string) => void };

export function PacksScreen({ chosen, onChoose }: PacksScreenProps): ReactElement {
  return (
    <section className="page">
      <h2>Pick your words</h2>
      <ul className="packs">
        {packCatalog.map(({ id, title, emoji, size }) => (
          <li key={id}>
            <button type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
              <span aria-hidden="true">{emoji}</span>
              {title}
              <small>{size.toLocaleString('en')} words</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
