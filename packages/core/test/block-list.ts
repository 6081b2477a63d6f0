// The words that no wrong letter may spell. It is not shipped: arcade/rude-hashes.ts holds their hashes.
import { createRequire } from 'node:module';
import { cuss } from 'cuss';
import { bareForm } from '../src/letters/bare-form';

const naughty = createRequire(import.meta.url)('naughty-words') as Record<string, string[]>;

const LANGUAGES = ['en', 'es', 'fr', 'de', 'it', 'pt', 'nl'];

/** What the two lists lack, mostly British. Model-written. */
const ALSO =
  `bint bugger bum bums chav div fanny feck git gits gimp gyppo hoe hoes knob knobs minge mong mongs nob
  nonce paedo pikey pillock poofs prat prats scrote slag slags slapper sods spaz spastic tard tart willy wogs
  cok cnt dik fock fack fok`.split(/\s+/);

/** Rude wherever they come in a word. Each has four or five letters. */
export const ROOTS = 'bitch cock crap cunt dick fuck nigg piss porn shit slut twat wank whore'.split(' ');

export const BLOCKED: ReadonlySet<string> = new Set(
  [...Object.keys(cuss), ...LANGUAGES.flatMap((language) => naughty[language] ?? []), ...ALSO]
    .filter((word) => /^\p{L}+$/u.test(word))
    .map((word) => bareForm(word)),
);
