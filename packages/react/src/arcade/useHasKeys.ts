import { useState, type HTMLAttributes } from 'react';
import { useBrowserLayoutEffect } from '../frame/browser';

/** Whether a keyboard is likely to be at hand: by the kind of device at first, and then by how the child plays. */
export function useHasKeys(): [hasKeys: boolean, handlers: HTMLAttributes<HTMLElement>] {
  const [hasKeys, setHasKeys] = useState(true);
  useBrowserLayoutEffect(() => setHasKeys(!window.matchMedia?.('(hover: none)').matches), []);
  return [
    hasKeys,
    {
      onPointerDown: ({ pointerType }) => setHasKeys(pointerType === 'mouse'),
      onKeyDown: () => setHasKeys(true),
    },
  ];
}
