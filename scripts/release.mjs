// Tells one release's files from another's, although their names never change.
import { createHash } from 'node:crypto';

/** As in packages/embed/src/folder/release.ts. */
const PLACEHOLDER = 'RELEASE_OF_THIS_BUILD';

/** A short name that changes with any of the contents in a list of names and contents. */
export function versionOf(files) {
  const hash = createHash('sha256');
  for (const [, contents] of files) hash.update(contents);
  return hash.digest('hex').slice(0, 12);
}

/** The same files as a map, with their release written into every script and page. */
export function stamp(files) {
  const release = versionOf(files);
  const endings = { js: `\n// Release ${release}\n`, html: `<!-- Release ${release} -->\n` };
  return new Map(
    files.map(([name, contents]) => {
      const ending = endings[name.split('.').pop()];
      return [name, ending ? contents.replaceAll(PLACEHOLDER, release) + ending : contents];
    }),
  );
}

/** The release that `stamp` wrote into a file, if it did. */
export function releaseOf(contents) {
  return / Release ([\da-f]{12})( -->)?\n$/.exec(contents)?.[1];
}
