// The built-in languages, and a host's own.
import assert from 'node:assert/strict';
import {
  asWritten,
  englishMessages,
  FlowerGame,
  LearnEmProvider,
  plural,
  type InterfaceLanguage,
  type LearnEmProviderProps,
  type Messages,
  type PluralForms,
} from '@learn-em/react';
import ar from '@learn-em/react/locales/ar';
import cy from '@learn-em/react/locales/cy';
import de from '@learn-em/react/locales/de';
import es from '@learn-em/react/locales/es';
import fr from '@learn-em/react/locales/fr';
import pl from '@learn-em/react/locales/pl';
import pt from '@learn-em/react/locales/pt';
import uk from '@learn-em/react/locales/uk';
import ur from '@learn-em/react/locales/ur';
import { renderToString } from 'react-dom/server';
import { messages } from './translation.js';

const builtIn = { en: englishMessages, ar, cy, de, es, fr, pl, pt, uk, ur } satisfies Partial<
  Record<InterfaceLanguage, Messages>
>;
for (const [code, own] of Object.entries(builtIn)) {
  assert.equal(own.language, code);
  assert.deepEqual(
    Object.keys(messages).filter((key) => !(key in own)),
    [],
    `${code} has lost these keys`,
  );
}

const props: LearnEmProviderProps = {
  theme: 'system',
  messages,
  settings: { textSize: 'large' },
  children: <FlowerGame word="rain" />,
};
const page = renderToString(<LearnEmProvider {...props} />);
for (const text of ['[hint]', 'data-theme="system"', 'data-text-size="large"'])
  assert.ok(page.includes(text), text);

const forms: PluralForms = { one: 'pokus', few: 'pokusy', other: 'pokusů' };
assert.deepEqual(
  [1, 3, 5].map((count) => plural('cs', count, forms)),
  ['pokus', 'pokusy', 'pokusů'],
);
assert.match(asWritten('rain'), /^.rain.$/);
