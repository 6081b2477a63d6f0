/** Text in pieces, of which every second is a hyphen with the letters that it must stay beside. */
export function splitAtHyphens(text: string): string[] {
  return text.includes('-') ? text.split(/(\p{L}?-\p{L}{1,8})/u) : [text];
}
