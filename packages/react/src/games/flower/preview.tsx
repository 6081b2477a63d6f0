// A guess is drawn in two frames. The first has only the key and the word, so that they answer at once on a slow
// device. The move is played after it, and so the second has the flower's reply, and storage delays neither key nor word.
import { useEffect, useState, type ReactElement } from 'react';
import type { FlowerState } from '@learn-em/core';
import { afterPaint } from '../../frame/after-paint';
import { useBrowserLayoutEffect } from '../../frame/browser';

export type Preview = {
  /** Shows `state` in each `<Previewed>` for one frame, and then calls `play`. */
  show: (state: FlowerState, play: () => void) => void;
  /** Plays the move that is waiting, if there is one. */
  finish?: () => void;
  viewers: Set<(state: FlowerState | undefined) => void>;
};

function createPreview(): Preview {
  const preview: Preview = {
    viewers: new Set(),
    show(state, play) {
      for (const view of preview.viewers) view(state);
      preview.finish = afterPaint(() => {
        for (const view of preview.viewers) view(undefined);
        play();
      });
    },
  };
  return preview;
}

/** A move never waits beyond its round, of which `start` is the first state. */
export function usePreview(start: FlowerState): Preview {
  const [preview] = useState(createPreview);
  useBrowserLayoutEffect(() => () => preview.finish?.(), [preview, start]);
  return preview;
}

type PreviewedProps = {
  preview: Preview;
  state: FlowerState;
  children: (state: FlowerState) => ReactElement;
};

/** A part that shows a move before the rest of the game does. */
export function Previewed({ preview: { viewers }, state, children }: PreviewedProps): ReactElement {
  const [ahead, setAhead] = useState<FlowerState>();
  useEffect(() => {
    viewers.add(setAhead);
    return () => void viewers.delete(setAhead);
  }, [viewers]);
  return children(ahead ?? state);
}
