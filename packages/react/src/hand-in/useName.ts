import { useState } from 'react';

/** The name in the field. It is the known one until the child edits it, and again when another becomes known. */
export function useName(known = ''): [name: string, setName: (name: string) => void] {
  const [edited, setEdited] = useState({ known, name: known });
  return [edited.known === known ? edited.name : known, (name) => setEdited({ known, name })];
}
