import { LearnEmError, type Activity } from '@learn-em/core';
import { iframeCode, playerLink, scriptSnippet } from '@learn-em/embed/export';
import { useEffect, useState } from 'react';

export type Links = { link: string; iframe: string; script: string; problem: string };

const NONE: Links = { link: '', iframe: '', script: '', problem: '' };

/** The link and codes for an activity. They are empty while being made, so that an old one is never copied. */
export function useLinks(activity: Activity, playerUrl: string): Links {
  const [made, setMade] = useState<{ activity: Activity; playerUrl: string; links: Links }>();
  useEffect(() => {
    let isCurrent = true;
    async function make(): Promise<void> {
      const links = await Promise.all([
        playerLink(activity, playerUrl),
        iframeCode(activity, playerUrl),
        scriptSnippet(activity, playerUrl),
      ]).then(
        ([link, iframe, script]): Links => ({ link, iframe, script, problem: '' }),
        (error: unknown): Links => ({
          ...NONE,
          problem: error instanceof LearnEmError ? error.message : 'The link could not be made.',
        }),
      );
      if (isCurrent) setMade({ activity, playerUrl, links });
    }
    // Packing a very long list takes long enough to get in the way of typing.
    const timer = setTimeout(make, activity.list.words.length > 300 ? 400 : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [activity, playerUrl]);
  return made?.activity === activity && made.playerUrl === playerUrl ? made.links : NONE;
}
