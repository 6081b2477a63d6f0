/** The forms of a phrase, by the plural categories of `Intl.PluralRules`. A missing one takes `other`. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** The form that `language` uses for `count`. */
export function plural(language: string, count: number, forms: PluralForms): string {
  return forms[new Intl.PluralRules(language).select(count)] ?? forms.other;
}

/**
 * Marks a piece of the list, such as a word or a letter, inside a message. It then keeps its own direction in
 * right-to-left text, and is read aloud by the list's voice.
 */
export function asWritten(text: string): string {
  return `\u2068${text}\u2069`;
}
