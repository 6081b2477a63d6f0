import type { ReactElement, ReactNode } from 'react';
import { classes } from '../frame/props';
import { Scenery } from './Scenery';

/** The garden above ground, as a grid. Controls go below it, in an element of class `le-soil`. */
export function Scene({ className, children }: { className?: string; children?: ReactNode }): ReactElement {
  return (
    <div className={classes('le-scene', className)} data-part="scene">
      <Scenery />
      {children}
    </div>
  );
}
