import {
  createContext,
  createElement,
  forwardRef,
  Fragment,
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
} from 'react';
import { jsx, jsxs } from 'react/jsx-runtime';
import {
  announceChange,
  watchStorage,
  hush,
  ProvidedMessages,
  ProvidedSettings,
  ProvidedTheme,
  speak,
} from '@learn-em/react/internal';

/**
 * What a script lends to those that it fetches. Hooks work only with the Preact that is rendering them, and the
 * contexts, the speaker and the watchers of storage only if the page has one of each.
 */
export const LENT_PREACT = {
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
};
