import { Component, Suspense, type ReactElement, type ReactNode } from 'react';
import { useSiteText } from '../text/useSiteText';
import { Hear } from './Hear';
import { Icon } from './Icon';

export function Loading(): ReactElement {
  return (
    <p className="waiting" role="status">
      {useSiteText().waiting}
    </p>
  );
}

export function LoadFailed(): ReactElement {
  const text = useSiteText();
  return (
    <div className="waiting" role="alert">
      <p>
        {text.loadFailed} <Hear phrases={[text.loadFailed]} />
      </p>
      <button type="button" className="pill primary" onClick={() => location.reload()}>
        <Icon name="again" />
        {text.tryAgain}
      </button>
    </div>
  );
}

/** Shows a plain message, and leaves the menu working, if a screen cannot be fetched. */
class ScreenBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <LoadFailed /> : this.props.children;
  }
}

/** The place of a screen that may have to be fetched. Mount it afresh for another screen. */
export function Screen({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="screen">
      <ScreenBoundary>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </ScreenBoundary>
    </div>
  );
}
