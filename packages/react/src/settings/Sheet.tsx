import { useId, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useBrowserLayoutEffect } from '../frame/browser';
import { Icon } from '../frame/Icon';
import { CROSS } from '../frame/icons';
import { Text } from '../frame/Text';

type SheetProps = {
  name: string;
  title: string;
  closeLabel: string;
  onClose: () => void;
  children: ReactNode;
};

/** Lies over the page, where the game stays as it was. It takes focus, which pauses Snake and Frog. */
export function Sheet({ name, title, closeLabel, onClose, children }: SheetProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useBrowserLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    // Before Safari 15.4 it is an ordinary element, which the stylesheet fixes in the same place.
    if (element.showModal) element.showModal();
    else element.setAttribute('open', '');
    element.querySelector('button')?.focus({ preventScroll: true });
    return () => element.close?.();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    // The game may be in a dialog of the host's, which must stay open.
    event.preventDefault();
    event.stopPropagation();
    onClose();
  }

  return (
    <dialog
      ref={dialog}
      className="le-sheet"
      tabIndex={-1}
      aria-labelledby={heading}
      data-part="sheet"
      data-sheet={name}
      onKeyDown={onKeyDown}
      onCancel={onClose}
    >
      <div className="le-sheet-head">
        <h2 id={heading}>
          <Text>{title}</Text>
        </h2>
        <button
          type="button"
          className="le-button le-primary"
          data-part="close"
          aria-label={closeLabel}
          title={closeLabel}
          onClick={onClose}
        >
          <Icon path={CROSS} />
        </button>
      </div>
      <div className="le-sheet-body">{children}</div>
    </dialog>
  );
}
