import { useLayoutEffect } from 'react';
import type { PupilSettings } from '@learn-em/react';
import type { SiteText } from '../text/english';

/** Puts a child's language and looks on `<html>`, for settings.css, and takes them off when her pages are left. */
export function usePageSettings(settings: PupilSettings, { language, direction }: SiteText): void {
  const { textSize, letterSpacing, theme, tint, lessMotion } = settings;
  useLayoutEffect(() => {
    const page = document.documentElement;
    const attributes = Object.entries({
      lang: language,
      dir: direction,
      'data-text-size': textSize,
      'data-letter-spacing': letterSpacing,
      'data-theme': theme,
      'data-tint': tint,
      'data-motion': lessMotion ? 'less' : undefined,
    });
    for (const [name, value] of attributes) if (value) page.setAttribute(name, value);
    return () => {
      for (const [name] of attributes) page.removeAttribute(name);
      page.lang = 'en';
    };
  }, [language, direction, textSize, letterSpacing, theme, tint, lessMotion]);
}
