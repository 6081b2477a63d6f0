import { useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { counted } from '../counted';
import type { PupilsLanguage } from '../defaults/in-force';
import { PaperLanguage, paperTextIn } from '../paper/paper-text';
import type { Given } from '../plan/links';
import { qrOf } from '../share/QrPicture';
import { QR_LIMIT } from '../share/reach';
import { loadGroupSize, saveGroupSize } from './group-sizes';
import { PAGE_MM, slipsPerPage } from './layout';
import { Slip } from './Slip';

const MOST_CHILDREN = 60;

export function usualLine(language: PupilsLanguage): string {
  const { practise, scan } = paperTextIn(language);
  return `${practise} ${scan}`;
}

type Props = { given: Given; line: string; mark: string };

/** One group's slips: one on the screen, and whole pages of them on paper. */
export function Pile({ given: { group: label, lesson, link, language }, line, mark }: Props): ReactElement {
  const sample = useRef<HTMLDivElement>(null);
  const [perPage, setPerPage] = useState(1);
  const [children, setChildren] = useState(() => loadGroupSize(label));
  const code = useMemo(() => (link.length > QR_LIMIT ? undefined : qrOf(link)), [link]);
  const wanted = children === '' ? perPage : Math.max(0, Math.min(MOST_CHILDREN, Number(children)));
  const pages = Math.ceil(wanted / perPage);

  // The hidden sample is as wide as on paper, so its height says how many fit, whatever the words and the font.
  useLayoutEffect(() => {
    const element = sample.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const { width, height } = element.getBoundingClientRect();
      if (height > 0) setPerPage(slipsPerPage((height / width) * PAGE_MM.width));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const shownLine = !code && line === usualLine(language) ? paperTextIn(language).practise : line;
  const slip = (
    <PaperLanguage value={language}>
      <Slip lesson={lesson} code={code} line={shownLine} mark={mark} />
    </PaperLanguage>
  );
  const width = { inlineSize: `${PAGE_MM.width}mm` };
  return (
    <>
      <section className="page slips-screen">
        <div className="maker-row">
          <h3>{`${label ?? 'Everyone'} ${mark}`}</h3>
          <label className="maker-field slips-children">
            Children
            <input
              type="number"
              min={0}
              max={MOST_CHILDREN}
              aria-label={label && `Children in ${label}`}
              placeholder={String(perPage)}
              value={children}
              onChange={({ target }) => {
                setChildren(target.value);
                saveGroupSize(label, target.value);
              }}
            />
          </label>
          <span role="status">{`${counted(pages, 'page')}, ${perPage} to a page`}</span>
        </div>
        {!code && (
          <p className="maker-note">
            {`This link has ${counted(link.length, 'character')}, and a QR code holds ${QR_LIMIT.toLocaleString('en')}. These slips have no code, so send the link another way, or use fewer words or sentences.`}
          </p>
        )}
        <div className="slips-preview">{slip}</div>
        <div className="slips-sample">
          <div ref={sample} style={width}>
            {slip}
          </div>
        </div>
      </section>
      {Array.from({ length: pages }, (_, page) => (
        <div key={page} className="slips-paper" style={width}>
          {Array.from({ length: perPage }, (_, index) => (
            <div key={index} style={{ minBlockSize: `${PAGE_MM.height / Math.max(perPage, 2)}mm` }}>
              {slip}
            </div>
          ))}
        </div>
      ))}
    </>
  );
}
