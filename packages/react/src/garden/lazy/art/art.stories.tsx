import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ComponentType } from 'react';
import { PLANT_ART, VISITOR_ART } from '.';
import './art.css';

function Portrait({ name, Art }: { name: string; Art: ComponentType }) {
  const [taps, setTaps] = useState(0);
  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      onClick={() => setTaps(taps + 1)}
      style={{ padding: 8, border: 0, background: 'none', color: '#7d8a99' }}
    >
      <svg
        key={taps}
        className={taps ? 'le-art-greeting' : undefined}
        viewBox="0 0 100 100"
        overflow="visible"
        aria-hidden="true"
      >
        <Art />
      </svg>
    </button>
  );
}

function sheet(art: Record<string, ComponentType>, className = '') {
  return (
    <div
      className={`learn-em ${className}`}
      style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(8em, 1fr))' }}
    >
      {Object.entries(art).map(([name, Art]) => (
        <Portrait key={name} name={name} Art={Art} />
      ))}
    </div>
  );
}

// The drawings are not published one by one, so they have no page of props.
export default { title: 'Guides/Garden art', tags: ['!autodocs'] } satisfies Meta;

export const Visitors: StoryObj = { render: () => sheet(VISITOR_ART) };
export const Plants: StoryObj = { render: () => sheet(PLANT_ART) };
export const Silhouettes: StoryObj = {
  render: () => sheet({ ...VISITOR_ART, ...PLANT_ART }, 'le-art-silhouette'),
};
