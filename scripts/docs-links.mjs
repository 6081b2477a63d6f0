// Finds the relative links of a Markdown page that lead to no file, or to no heading in it.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromRoot } from './root.mjs';

const proseOf = (page) => readFileSync(fromRoot(page), 'utf8').replace(/^```[^]*?^```/gm, '');

/** A page's anchors, as GitHub makes them from its headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** Each relative link and picture of a page, with its file's path from the root. */
export function linksOf(page) {
  return [...proseOf(page).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"]+)/g)].map(([, target]) => {
    const [path, anchor] = target.split('#');
    return { target, file: path ? join(dirname(page), path) : page, anchor };
  });
}

export function brokenLinks(page) {
  return linksOf(page)
    .filter(
      ({ file, anchor }) => !existsSync(fromRoot(file)) || (anchor && !anchorsOf(file).includes(anchor)),
    )
    .map(({ target }) => `${page} links to ${target}, which is missing.`);
}
