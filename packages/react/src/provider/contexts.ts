import { createContext } from 'react';
import type { PupilSettings } from '@learn-em/core';
import type { Theme } from '../theme/theme';

export const ProvidedTheme = /* @__PURE__ */ createContext<Theme | undefined>(undefined);
export const ProvidedMessages = /* @__PURE__ */ createContext<object | undefined>(undefined);
export const ProvidedSettings = /* @__PURE__ */ createContext<PupilSettings>({});
