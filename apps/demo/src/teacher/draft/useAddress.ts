import { useEffect } from 'react';
import type { Desk } from './desk';
import { openLink } from './open';

const GONE = 'That list is not in this browser. If you deleted it, look under My lists.';

function openSaved(desk: Desk, id: string): void {
  const list = desk.lists().find((each) => each.id === id);
  if (list) desk.open(list.draft);
  else desk.show({ problem: GONE });
}

/** Opens what `#/teachers/lesson/CODE` or `#/teachers/list/ID` names. */
export function useAddress(desk: Desk, onOpened: () => void): void {
  useEffect(() => {
    async function follow(): Promise<void> {
      const [, kind, name = ''] = /^#\/teachers\/(lesson|list)\/(.*)/.exec(location.hash) ?? [];
      if (!kind) return;
      // Left in the address, it would be opened again by a reload, in place of her changes to it.
      history.replaceState(null, '', '#/teachers');
      await (kind === 'lesson' ? openLink(desk, name) : openSaved(desk, name));
      if (!desk.state.problem) onOpened();
    }
    void follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  });
}
