import { createContext, useContext } from 'react';
import { english, type SiteText } from './english';

export const ProvidedText = createContext(english);

/** The site's own text: in the child's language on her screens, and in English on the adults'. */
export function useSiteText(): SiteText {
  return useContext(ProvidedText);
}

/** The name of a pack or a year. One that the text does not have yet keeps its own title. */
export function nameIn(names: Record<string, string>, { id, title }: { id: string; title: string }): string {
  return names[id] ?? title;
}
