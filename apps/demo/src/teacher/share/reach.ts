const CLASSROOM_LIMIT = 2024;
/** The bytes that the largest QR code holds, and the most that a tablet can still read across a room. */
export const QR_LIMIT = 2953;
export const QR_DENSE = 900;

export function ownPlayer(): string {
  return new URL('embed/play.html', location.href).href;
}

/** What goes before the code in a hand-in's link. */
export function classPage(): string {
  return new URL('#/class/', location.href).href;
}

/** Whether an address leads only to the teacher's own computer. */
export function isLocal(address: string): boolean {
  try {
    const { protocol, hostname } = new URL(address);
    return protocol === 'file:' || /(^|\.)localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1\]$/.test(hostname);
  } catch {
    return false;
  }
}

/** Where a link is too long to go, if anywhere. */
export function lengthWarning({ length }: { length: number }): string {
  if (length <= CLASSROOM_LIMIT) return '';
  const places =
    length > QR_LIMIT ? 'Google Classroom (2,024) and for a QR code (2,953)' : 'Google Classroom (2,024)';
  return `This link has ${length.toLocaleString('en')} characters, which is too long for ${places}. Use fewer words or clues, or the offline file.`;
}
