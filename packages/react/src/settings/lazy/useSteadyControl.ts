import { useRef } from 'react';
import { useBrowserLayoutEffect } from '../../frame/browser';

/**
 * Another size or spacing moves everything in the panel. The function that this gives notes where a control is, and
 * the sheet then scrolls to keep it under her finger.
 */
export function useSteadyControl(settings: unknown): (control: HTMLElement) => void {
  const pressed = useRef<{ control: HTMLElement; top: number }>(undefined);
  useBrowserLayoutEffect(() => {
    if (!pressed.current) return;
    const { control, top } = pressed.current;
    pressed.current = undefined;
    // By the next picture, the roots above this one have their new size too.
    requestAnimationFrame(() => {
      const sheet = control.closest('.le-sheet-body');
      if (sheet) sheet.scrollTop += control.getBoundingClientRect().top - top;
    });
  }, [settings]);
  return (control) => void (pressed.current = { control, top: control.getBoundingClientRect().top });
}
