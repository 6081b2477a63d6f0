import { english, type SiteText } from '../text/english';

export type AnswerName = keyof SiteText['animalsAnswers'];

const SHORT: Partial<Record<AnswerName, string>> = { medium: 'med', yes: 'y', no: 'n' };

const plain = (text: string): string => text.trim().toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** A school's keyboard may lack her accents or her alphabet, so an answer counts without them, and in English. */
export function isAnswer(typed: string, name: AnswerName, text: SiteText): boolean {
  const accepted = [text.animalsAnswers[name], english.animalsAnswers[name], SHORT[name] ?? []].flat();
  return accepted.map(plain).includes(plain(typed));
}
