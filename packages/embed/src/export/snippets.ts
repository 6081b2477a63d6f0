import { LearnEmError, type Activity, type Lesson } from '@learn-em/core';
import { isLesson } from '@learn-em/core/internal';
import { ACTIVITY_PAGE, LESSON_PAGE } from '../player/link/pages';
import { codeOf } from './code';
import { escapeMarkup } from './escape';
import { notStarted } from './page-text';
import { languageOf, titleOf } from './title';

/** A link that opens the activity or lesson. `playerUrl` is the whole address of play.html, or of its folder with a `/`. */
export async function playerLink(played: Activity | Lesson, playerUrl: string): Promise<string> {
  return `${playerAddress(played, playerUrl).href}#${await codeOf(played)}`;
}

/** HTML for a portal that keeps iframes. */
export async function iframeCode(played: Activity | Lesson, playerUrl: string): Promise<string> {
  const link = escapeMarkup(await playerLink(played, playerUrl));
  const title = escapeMarkup(titleOf(played));
  return `<iframe src="${link}" title="${title}" width="100%" height="650" style="border:0" allow="clipboard-write"></iframe>`;
}

/**
 * HTML for a page that keeps scripts. It is a `div`, because editors strip unknown tags, and holds a link,
 * because they drop empty ones and the script may be stripped or blocked. The script is `async`, so that the
 * page's own scripts never wait for it.
 */
export async function scriptSnippet(played: Activity | Lesson, playerUrl: string): Promise<string> {
  const player = playerAddress(played, playerUrl);
  const code = await codeOf(played);
  const link = `<a href="${escapeMarkup(player.href)}#${code}">${escapeMarkup(titleOf(played))}</a>`;
  const script = escapeMarkup(new URL('learn-em.js', player).href);
  const { snippet } = notStarted(languageOf(played));
  return `<div data-learn-em="${code}" data-keep="true">${snippet} ${link}</div>\n<script src="${script}" async></script>`;
}

function playerAddress(played: Activity | Lesson, playerUrl: string): URL {
  let url: URL | undefined;
  try {
    url = new URL(playerUrl);
  } catch {
    // Refused below, with the same advice as any other unusable address.
  }
  if (!url || !/^(https?|file):$/.test(url.protocol)) {
    throw new LearnEmError(
      'invalid-url',
      'The player needs a whole address, such as https://…/embed/play.html.',
    );
  }
  url.hash = '';
  // A page with any other name is the host's own, and is left alone. play.html sends a lesson on by itself.
  url.pathname = url.pathname.replace(
    /\/(play(-lesson)?\.html)?$/,
    `/${isLesson(played) ? LESSON_PAGE : ACTIVITY_PAGE}`,
  );
  return url;
}
