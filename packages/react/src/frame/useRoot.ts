import { useContext, type CSSProperties, type SyntheticEvent } from 'react';
import { ProvidedTheme } from '../provider/contexts';
import { useSettings } from '../provider/useSettings';
import { domProps } from './dom-props';
import { classes, type CommonProps } from './props';

export type HostProps = Pick<CommonProps<unknown>, 'theme' | 'settings' | 'className' | 'style'>;

type Handler = (event: SyntheticEvent) => void;

/** The host's handler runs first, and can keep the event from ours with `preventDefault`. */
function both(hosts: Handler, ours: Handler): Handler {
  return (event) => {
    const wasPrevented = event.defaultPrevented;
    hosts(event);
    if (wasPrevented || !event.defaultPrevented) ours(event);
  };
}

/** The attributes of a component's root: its own, joined with the host's theme, settings, class, style and DOM props. */
export function useRoot<Own extends { className: string; style?: CSSProperties }>(
  host: HostProps,
  own: Own,
): Own {
  const provided = useContext(ProvidedTheme);
  const settings = useSettings(host.settings);
  const root: Record<string, unknown> = {
    ...own,
    className: classes('learn-em', own.className, host.className),
    style: own.style ? { ...own.style, ...host.style } : host.style,
    'data-theme': settings.theme ?? host.theme ?? provided,
    'data-text-size': settings.textSize,
    'data-letter-spacing': settings.letterSpacing,
    'data-tint': settings.tint,
    'data-motion': settings.lessMotion ? 'less' : undefined,
  };
  for (const [name, value] of domProps(host)) {
    const ours = root[name];
    if (typeof ours !== 'function') root[name] = value;
    else if (value) root[name] = both(value as Handler, ours as Handler);
  }
  return root as Own;
}
