import { useState, type CSSProperties, type HTMLAttributes, type PointerEvent } from 'react';
import { isAt } from '../../frame/is-at';

type Hold = { pointerId: number; startX: number; startY: number; x: number; y: number; over?: number };

export type Drag = {
  /** The target under the pointer. */
  over: number | undefined;
  /** For the element that is dragged. */
  handle: HTMLAttributes<HTMLElement> & { style: CSSProperties };
};

/** Lets a finger or a mouse carry an element to one of `targets`. Let go anywhere else, it returns. */
export function useDrag(isEnabled: boolean, targets: () => Element[], onDrop: (at: number) => void): Drag {
  const [hold, setHold] = useState<Hold>();
  const letGo = (): void => setHold(undefined);

  function targetAt(event: PointerEvent): number | undefined {
    const at = targets().findIndex((target) => isAt(target, event));
    return at < 0 ? undefined : at;
  }

  function onPointerDown({ button, pointerId, clientX, clientY, currentTarget }: PointerEvent): void {
    if (!isEnabled || hold || button !== 0) return;
    currentTarget.setPointerCapture?.(pointerId);
    setHold({ pointerId, startX: clientX, startY: clientY, x: 0, y: 0 });
  }

  function onPointerMove(event: PointerEvent): void {
    if (event.pointerId !== hold?.pointerId) return;
    setHold({
      ...hold,
      x: event.clientX - hold.startX,
      y: event.clientY - hold.startY,
      over: targetAt(event),
    });
  }

  function onPointerUp(event: PointerEvent): void {
    if (event.pointerId !== hold?.pointerId) return;
    const at = targetAt(event);
    letGo();
    if (at !== undefined) onDrop(at);
  }

  const scale = hold?.over === undefined ? 1 : 0.6;
  const style = hold ? { transform: `translate(${hold.x}px,${hold.y}px) scale(${scale})`, zIndex: 1 } : {};
  return {
    over: hold?.over,
    handle: { style, onPointerDown, onPointerMove, onPointerUp, onPointerCancel: letGo },
  };
}
