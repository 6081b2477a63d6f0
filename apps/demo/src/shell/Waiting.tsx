import { Component, type ReactElement, type ReactNode } from 'react';

export function Loading(): ReactElement {
  return (
    <p className="waiting" role="status">
      One moment…
    </p>
  );
}

export function LoadFailed(): ReactElement {
  return (
    <div className="waiting" role="alert">
      <p>This part did not load. Check the connection.</p>
      <button type="button" className="pill primary" onClick={() => location.reload()}>
        Try again
      </button>
    </div>
  );
}

/** Shows a plain message, and leaves the menu working, if a screen cannot be fetched. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <LoadFailed /> : this.props.children;
  }
}
