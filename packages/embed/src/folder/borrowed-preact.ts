// In a game that learn-em.js fetches, the build puts this in place of React, the contexts and the speaker. A name that the build misses here
// goes in lent-preact.ts too.
import type { LENT_PREACT } from './lent-preact';
import { borrowed } from './script-value';

export const {
  createContext,
  createElement,
  forwardRef,
  Fragment,
  jsx,
  jsxs,
  memo,
  useCallback,
  useContext,
  useEffect,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  useSyncExternalStore,
  ProvidedMessages,
  ProvidedSettings,
  ProvidedTheme,
  hush,
  speak,
  announceChange,
  watchStorage,
} = borrowed<typeof LENT_PREACT>();
