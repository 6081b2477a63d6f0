import { memo, type ReactElement } from 'react';
import { at, eyes, line, shape } from '../../arcade/drawing';
import { FACE, FEATURES, LEAF, LIGHT, SHADE } from '../../garden/colours';

const SKIN = '#b4e24a';
const OUTLINE = '#2f6b2c';
const LEGS = 'M-12 20l-20-4 8 18-10 1M12 20l20-4-8 18 10 1M-16 2l-16-5M16 2l16-5';

/** A frog that fills a square, facing up. */
export const Frog = /* @__PURE__ */ memo(function Frog(): ReactElement {
  const body = (colour: string, edge: number): ReactElement => (
    <>
      {line(LEGS, colour, 9 + edge)}
      {line('M0 12h0M-8-10H8', colour, 38 + edge)}
      {line('M-14-27h0m28 0h0', colour, 25 + edge)}
    </>
  );
  return (
    <g className="le-unfurl">
      {body(OUTLINE, 5)}
      {body(SKIN, 0)}
      {line('M0 18h0', '#fdf6d8', 21)}
      {line('M-19-7h0m38 0h0', '#ff6f6188', 9)}
      {eyes('M-14-27h0m28 0h0', 0, -2)}
      {line('M-11-8Q0 4 11-8', FEATURES, 3)}
    </g>
  );
});

type CarProps = { color: string; half: number; way: 1 | -1 };

/** A car with a face, `half` its length either side of the origin. A `way` of 1 heads right. */
export const Car = /* @__PURE__ */ memo(function Car({ color, half, way }: CarProps): ReactElement {
  const wheels = `M${28 - half} 26h0M${half - 30} 26h0`;
  return (
    <g transform={`scale(${way} 1)`}>
      {line(`M${8 - half} 35H${half - 8}`, '#0003', 12)}
      {shape(`M${8 - half} 0q0-40 28-40H${half - 52}q28 0 32 40`, color)}
      {line(`M${18 - half} 8H${half - 18}`, color, 40)}
      {shape(`M${19 - half}-12q3-20 18-20H${half - 54}q16 0 22 20`, '#e3f5fc')}
      {line(`M${half - 78}-33v22`, color, 6)}
      {line(`M${14 - half} 0H${half - 70}`, LIGHT, 5)}
      {line(wheels, '#2c2433', 28)}
      {line(wheels, '#fffaec', 11)}
      <g transform={at(half, 0)}>
        {eyes('M-61-19h0m18 0h0', 3, 0)}
        {line('M-46 1q10 10 22 1', FEATURES, 3)}
        {line('M-6 2h0', FACE, 12)}
      </g>
    </g>
  );
});

/** What a hit leaves on the road. */
export function splotchFigure(gentle: boolean): ReactElement {
  return gentle ? (
    <>
      {shape('M-18 14q-2-34 40-30q0 38-40 30', LEAF)}
      {line('M-24 19L10-7', SKIN, 3)}
    </>
  ) : (
    <>
      {line('M-6 0l10-3-2 9', '#e5383b', 18)}
      {line('M-21-10h0M21 8h0M13-19h0M-12 17h0', '#e5383b', 7)}
    </>
  );
}

export function padFigure(): ReactElement {
  const pad = 'M0 0l78-26a98 52 0 1 0 14 22z';
  return (
    <>
      <g transform={at(0, 7)}>{shape(pad, SHADE)}</g>
      {shape(pad, LEAF)}
      {line('M-84-8L0 0-60 24M-50-36L0 0 52 44M22-40L0 0', LIGHT, 3)}
    </>
  );
}
