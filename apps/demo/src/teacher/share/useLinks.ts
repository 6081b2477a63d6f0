import { LearnEmError, type Activity, type Lesson } from '@learn-em/core';
import { iframeCode, playerLink, scriptSnippet } from '@learn-em/embed/export';
import { useEffect, useState } from 'react';

/** `length` and `problem` are those of the last link that was made, so that a warning stays put while she types. */
export type Links = { link: string; iframe: string; script: string; length: number; problem: string };

export const NO_LINKS: Links = { link: '', iframe: '', script: '', length: 0, problem: '' };

type Given = Activity | Lesson;

function linksOf(given: Given, playerUrl: string): Promise<Links> {
  return Promise.all([
    playerLink(given, playerUrl),
    iframeCode(given, playerUrl),
    scriptSnippet(given, playerUrl),
  ]).then(
    ([link, iframe, script]): Links => ({ link, iframe, script, length: link.length, problem: '' }),
    (error: unknown): Links => ({
      ...NO_LINKS,
      problem: error instanceof LearnEmError ? error.message : 'The link could not be made.',
    }),
  );
}

/** The link and codes for each activity or lesson. They are empty while being made, so that an old one is never copied. */
export function useLinks(all: readonly Given[], playerUrl: string): Links[] {
  const [made, setMade] = useState<{ all: readonly Given[]; playerUrl: string; links: Links[] }>();
  useEffect(() => {
    let isCurrent = true;
    async function make(): Promise<void> {
      const links = await Promise.all(all.map((given) => linksOf(given, playerUrl)));
      if (isCurrent) setMade({ all, playerUrl, links });
    }
    // Packing a very long list takes long enough to get in the way of typing.
    const timer = setTimeout(make, all.some(({ list }) => list.words.length > 300) ? 400 : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [all, playerUrl]);
  if (made?.all === all && made.playerUrl === playerUrl) return made.links;
  return all.map((_, index) => ({ ...(made?.links[index] ?? NO_LINKS), link: '', iframe: '', script: '' }));
}
