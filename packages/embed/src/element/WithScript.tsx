import { useEffect, useState, type ReactElement } from 'react';
import type { Activity } from '@learn-em/core';
import { ActivityWaiting } from '@learn-em/react/internal';
import { LENT_PREACT } from '../folder/lent-preact';
import { fetchValue } from '../folder/script-value';
import { addStyles } from '../player/styles';
import type { Look } from './attributes';
import { ElementProblem } from './ElementProblem';
import { SCRIPT_URL } from './folder';
import { InHerLook } from './InHerLook';

/** What a fetched script hands over has the styles that the element's own lack. */
type Styled = { css: string };

/** A school's filter may hold a request open for ever. A script that comes later than this still starts. */
const PATIENCE_MS = 8000;

const requests = /* @__PURE__ */ new Map<string, Promise<Styled>>();

/** Asks once for all the elements of a page, and again after a failure. */
function fetchOnce(name: string): Promise<Styled> {
  const request = requests.get(name) ?? fetchValue<Styled>(name, SCRIPT_URL, LENT_PREACT);
  requests.set(name, request);
  request.catch(() => requests.delete(name));
  return request;
}

type WithScriptProps<Value> = {
  name: string;
  shadow: ShadowRoot;
  look: Look;
  activity?: Activity;
  children: (value: Value) => ReactElement;
};

/** Draws its children once a script from the folder is here, or says that it has not come. Mount it afresh for another. */
export function WithScript<Value extends Styled>({
  name,
  shadow,
  look,
  activity,
  children,
}: WithScriptProps<Value>): ReactElement {
  const [{ value, isMissing }, setArrival] = useState<{ value?: Styled; isMissing?: boolean }>({});

  useEffect(() => {
    const giveUp = (): void => setArrival({ isMissing: true });
    const timer = setTimeout(giveUp, PATIENCE_MS);
    fetchOnce(name).then((value) => {
      clearTimeout(timer);
      addStyles(shadow, value.css);
      setArrival({ value });
    }, giveUp);
    return () => clearTimeout(timer);
  }, [name, shadow]);

  if (value) return children(value as Value);
  if (!isMissing)
    return (
      <InHerLook look={{ ...look, hasBar: false }} teachers={activity ?? {}}>
        {() => <ActivityWaiting />}
      </InHerLook>
    );
  const message = `The game could not be loaded. Check your connection, and that ${name} is beside learn-em.js.`;
  return <ElementProblem {...{ look, activity }} problem={{ code: 'game-not-loaded', message }} />;
}
