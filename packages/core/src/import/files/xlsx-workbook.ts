import { damagedFile } from './file-kind';
import { isOn, walkPart } from './xml';
import type { Parts } from './zip';

/** A cell's text, with what is crossed out in it kept apart. */
export type CellText = { text: string; struck: string };

export type Workbook = {
  /** Only the sheets that have cells: a chart has none. */
  sheets: { name: string; isHidden: boolean; part: Uint8Array }[];
  strings: CellText[];
  styles: { isStruck: boolean; isDate: boolean }[];
};

/** The parts of an Excel file that its sheets refer to. */
export function workbookOf(parts: Parts): Workbook {
  const links = new Map<string | undefined, { type: string; part?: Uint8Array }>();
  walkPart(parts['xl/_rels/workbook.xml.rels'], {
    open(name, attribute) {
      if (name !== 'Relationship') return;
      const target = attribute('Target') ?? '';
      const type = attribute('Type')?.split('/').pop() ?? '';
      links.set(attribute('Id'), {
        type,
        part: parts[target.startsWith('/') ? target.slice(1) : `xl/${target}`],
      });
    },
  });
  const partOf = (type: string): Uint8Array | undefined =>
    [...links.values()].find((link) => link.type === type)?.part ?? parts[`xl/${type}.xml`];

  const sheets: Workbook['sheets'] = [];
  walkPart(parts['xl/workbook.xml'], {
    open(name, attribute) {
      if (name !== 'sheet') return;
      const link = links.get(attribute('id'));
      if (link && link.type !== 'worksheet') return;
      if (!link?.part) throw damagedFile();
      sheets.push({
        name: attribute('name') ?? '',
        isHidden: /hidden/i.test(attribute('state') ?? ''),
        part: link.part,
      });
    },
  });
  return { sheets, strings: stringsOf(partOf('sharedStrings')), styles: stylesOf(partOf('styles')) };
}

/** Gathers the text of one string from its pieces, each of which has its own format. */
export class RichText {
  value: CellText = { text: '', struck: '' };
  private isText = false;
  private isStruck = false;
  private isPronunciation = false;

  open(name: string, attribute: (name: string) => string | undefined): void {
    this.isText = name === 't' || name === 'v';
    if (name === 'r') this.isStruck = false;
    else if (name === 'strike') this.isStruck = isOn(attribute('val'));
    else if (name === 'rPh') this.isPronunciation = true;
  }

  close(name: string): void {
    this.isText = false;
    if (name === 'rPh') this.isPronunciation = false;
  }

  text(text: string): void {
    if (!this.isText || this.isPronunciation) return;
    // Excel writes a control character as _x000D_.
    const plain = text.replace(/_x([\dA-F]{4})_/g, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
    this.value[this.isStruck ? 'struck' : 'text'] += plain;
  }
}

function stringsOf(part: Uint8Array | undefined): CellText[] {
  const strings: CellText[] = [];
  let current = new RichText();
  walkPart(part, {
    open(name, attribute) {
      if (name === 'si') strings.push((current = new RichText()).value);
      else current.open(name, attribute);
    },
    close: (name) => current.close(name),
    text: (text) => current.text(text),
  });
  return strings;
}

function stylesOf(part: Uint8Array | undefined): Workbook['styles'] {
  const styles: Workbook['styles'] = [];
  const struckFonts: boolean[] = [];
  const dateFormats = new Set<string | undefined>(['14', '15', '16', '17', '22']);
  let list = '';
  walkPart(part, {
    open(name, attribute) {
      if (/^(fonts|cellXfs|cellStyleXfs|dxfs)$/.test(name)) list = name;
      else if (
        name === 'numFmt' &&
        /d.*m|m.*[dy]/i.test(
          attribute('formatCode')
            ?.slice(0, 60)
            .replace(/".*"|\[.*?\]/g, '') ?? '',
        )
      )
        dateFormats.add(attribute('numFmtId'));
      else if (list === 'fonts' && name === 'font') struckFonts.push(false);
      else if (list === 'fonts' && name === 'strike')
        struckFonts[struckFonts.length - 1] = isOn(attribute('val'));
      else if (list === 'cellXfs' && name === 'xf')
        styles.push({
          isStruck: !!struckFonts[Number(attribute('fontId'))],
          isDate: dateFormats.has(attribute('numFmtId')),
        });
    },
  });
  return styles;
}
