import { sharedLanguage } from '@learn-em/core/internal';

/** Apple's Eloquence and older robotic voices. Safari gives the maker in `voiceURI`; Chrome gives only a name. */
const ROBOTIC =
  /\b(eloquence|espeak|eddy|flo|grandma|grandpa|jacques|reed|rocko|sandy|shelley|agnes|bruce|fred|junior|kathy|princess|ralph)\b/i;

/** Apple's joke voices, which sing, bleat or whisper. */
const NOVELTY =
  /\b(albert|bahh|(bad|good) ?news|bells|boing|bubbles|cellos|deranged|hysterical|jester|organ|superstar|trinoids|whisper|wobble|zarvox)\b/i;

/** Whose accent most listeners expect. For other languages it is the namesake, such as FR for fr. */
const USUAL_REGIONS = new Map([
  ['en', ['US', 'GB']],
  ['pt', ['BR', 'PT']],
]);

type Accent = { language: string; region: string | undefined };

/** Reads `en-US`, Android's `en_US`, and Firefox on Android's `eng-US-f000` and `eng-USA-f000`. */
function accentOf(tag: string): Accent {
  const [first = '', ...rest] = tag.trim().split(/[-_]/);
  const [language = first] = /^[a-z]{3}$/i.test(first) ? Intl.getCanonicalLocales(first) : [];
  const region = rest.find((part) => /^([a-z]{2,3}|\d{3})$/i.test(part));
  return { language: sharedLanguage(language), region: region?.slice(0, 2).toUpperCase() };
}

/**
 * The best voice for a language, and never one of another language. Only voices on the device count, because
 * the others send the words to a server. `preferred` is the listener's languages, the first choice first.
 */
export function voiceFor(
  voices: readonly SpeechSynthesisVoice[],
  language: string,
  preferred: readonly string[] = [],
): SpeechSynthesisVoice | undefined {
  const wanted = accentOf(language);
  const regions = [wanted, ...preferred.map(accentOf)].flatMap((accent) =>
    accent.language === wanted.language ? (accent.region ?? []) : [],
  );
  const usual = USUAL_REGIONS.get(wanted.language) ?? [wanted.language.toUpperCase()];

  /** What counts against a voice, the weightiest first. */
  function faultsOf(voice: SpeechSynthesisVoice): number[] {
    const names = `${voice.name} ${voice.voiceURI}`;
    const { region = '' } = accentOf(voice.lang);
    return [
      NOVELTY.test(names) ? 2 : Number(ROBOTIC.test(names)),
      regions.includes(region) ? regions.indexOf(region) : regions.length,
      Number(!usual.includes(region)),
      Number(!voice.default),
    ];
  }

  return voices
    .filter((voice) => voice.localService && accentOf(voice.lang).language === wanted.language)
    .map((voice) => ({ voice, faults: faultsOf(voice) }))
    .sort((a, b) => a.faults.map((fault, index) => fault - (b.faults[index] ?? 0)).find(Boolean) ?? 0)[0]
    ?.voice;
}
