import { memo, type ReactElement } from 'react';
import type { PlantKind, Visitor } from '@learn-em/core/internal';
import { classes } from '../../frame/props';
import { PLANT_ART, VISITOR_ART } from './art';

const ART = { ...VISITOR_ART, ...PLANT_ART };

/** One visitor or plant, in a square. */
export const Drawing = /* @__PURE__ */ memo(function Drawing(props: {
  of: Visitor | PlantKind;
  className?: string | false;
}): ReactElement {
  const Art = ART[props.of];
  return (
    <svg className={classes('le-drawing', props.className)} viewBox="0 0 100 100" aria-hidden="true">
      <Art />
    </svg>
  );
});
