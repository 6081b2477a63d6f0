import { Refusal } from '../reading';

const PASTE = 'copy the words and paste them in';

function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 16));
}

export function isZip(bytes: Uint8Array): boolean {
  return ['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08'].includes(startOf(bytes).slice(0, 4));
}

function isPicture(start: string): boolean {
  const marks = ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*'];
  return (
    marks.some((mark) => start.startsWith(mark)) ||
    /^(RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif)|BM.{4}\0{4})/s.test(start)
  );
}

/** Refuses, with what to do next, a file that cannot be read as a list. */
export function refuseForeignFile(bytes: Uint8Array, fileName = ''): void {
  const start = startOf(bytes);
  if (start.includes('%PDF-')) throw new Refusal('pdf', `A PDF cannot be read here. Open it, ${PASTE}.`);
  if (isPicture(start)) {
    throw new Refusal(
      'picture',
      'This is a picture, and its words cannot be read here. Type or paste the words.',
    );
  }
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    throw new Refusal(
      'old-office-file',
      `This is an old Word or Excel file (.doc or .xls), or one with a password. Save it as .docx or .xlsx with no password, or ${PASTE}.`,
    );
  }
  if (/\.(docx|xlsx)$/i.test(fileName) && !isZip(bytes) && (bytes.length < 4 || start.includes('\0'))) {
    throw damagedFile();
  }
}

/** The same for text that is really a document's source. */
export function refuseForeignText(text: string): void {
  const start = text.slice(0, 500).trimStart();
  if (start.startsWith('%PDF-')) throw new Refusal('pdf', `A PDF cannot be read here. Open it, ${PASTE}.`);
  if (start.startsWith('{\\rtf')) throw unsupported('a rich text (.rtf) file', 'Save it as .docx');
  if (/^<(\?xml|!doctype|!--|html|head|body|table|svg|meta)\b/i.test(start)) {
    throw unsupported('a web page or an XML file', 'Save it as .docx or .csv');
  }
  if (/^\{.*"(doc_id|resource_id)"/s.test(start)) {
    throw unsupported('a shortcut to Google Drive', 'Download the document as .docx or .xlsx');
  }
}

/** The same for bytes that were read as text, and are not. */
export function refuseBinary(text: string): void {
  const sample = text.slice(0, 4000).replace(/\0+$/, '');
  const controls = sample.replace(/[\s\P{Cc}]/gu, '').length;
  if (controls > 2 + sample.length / 50)
    throw unsupported('not a text file', 'Save it as .docx, .xlsx or .csv');
}

export function refuseForeignZip(names: readonly string[]): never {
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  if (has(/^content\.xml$/)) throw unsupported('an OpenDocument file', 'Save it as .docx or .xlsx');
  if (has(/\.iwa$/)) throw unsupported('a Pages or Numbers file', 'Export it to Word or Excel');
  if (has(/^ppt\//)) throw unsupported('a PowerPoint file', 'Save its outline as text');
  if (has(/^collection\.anki/)) throw unsupported('an Anki deck', 'Export it as Notes in Plain Text');
  throw unsupported(
    'a zip file with no Word or Excel document at its top',
    'Unzip it and choose the list inside',
  );
}

export function unsupported(what: string, remedy: string): Refusal {
  return new Refusal(
    'unsupported-file',
    `This is ${what}, which cannot be read here. ${remedy}, or ${PASTE}.`,
  );
}

export function damagedFile(): Refusal {
  return new Refusal(
    'damaged-file',
    `This file is damaged or was cut short. Download or save it again, or open it, ${PASTE}.`,
  );
}
