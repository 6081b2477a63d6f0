import { useEffect, useState, type ReactElement } from 'react';
import { useSiteText } from '../text/useSiteText';
import { Hear } from './Hear';

/**
 * Says which pictures lead on from the first screen, after whatever the game says as it opens or at a tap on its
 * bubble. It draws nothing, since a phone has no room for a second bubble.
 */
export function MenuGuide(): ReactElement {
  const { menuGuide } = useSiteText();
  const [turn, setTurn] = useState({ count: 0, isAsked: false });

  useEffect(() => {
    // A browser lets no page speak before its first tap.
    let isUnheard = !(navigator.userActivation as UserActivation | undefined)?.hasBeenActive;
    function onClick({ target }: MouseEvent): void {
      const isAsked = !!(target as Element).closest('[data-game] [data-part=read-aloud]');
      if (isAsked || isUnheard) setTurn(({ count }) => ({ count: count + 1, isAsked }));
      isUnheard = false;
    }
    document.addEventListener('click', onClick);
    return () => document.removeEventListener('click', onClick);
  }, []);

  return (
    <span hidden>
      <Hear
        phrases={[]}
        news={[menuGuide]}
        newsId={turn.count}
        settings={turn.isAsked ? { readAloud: 'always' } : undefined}
      />
    </span>
  );
}
