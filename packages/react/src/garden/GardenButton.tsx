import { forwardRef } from 'react';
import type { Published } from '../frame/props';
import { Text } from '../frame/Text';
import { useRoot } from '../frame/useRoot';
import { useMessages } from '../messages/useMessages';
import { FACE, LEAF, PETAL } from './colours';
import { gardenButtonMessages, type GardenButtonMessages } from './messages';
import { pageStore } from './page-store';
import type { GardenButtonProps } from './props';
import { useGardenCode } from './useGardenCode';

const DEFAULTS = [gardenButtonMessages];

/** A picture button for the garden. It shows what each result adds, and when a visitor or a plant is waiting. */
export const GardenButton: Published<GardenButtonProps, HTMLButtonElement> = /* @__PURE__ */ forwardRef<
  HTMLButtonElement,
  GardenButtonProps
>(function GardenButton(props, ref) {
  const { progress, storage, learnerId, quiet } = props;
  const messages = useMessages<GardenButtonMessages>(DEFAULTS, props.messages);
  const { code } = useGardenCode(progress.words.length);
  const root = useRoot(props, {
    className: 'le-part le-garden-button',
    'data-part': 'garden-button',
    title: messages.gardenTitle,
  });
  return (
    <button ref={ref} type="button" {...root}>
      <svg viewBox="0 0 32 32" aria-hidden="true" strokeLinecap="round">
        <path d="M15 30V14h2v11q2-6 10-5q-1 8-10 8v2zM15 28Q6 28 5 20q8-1 10 5z" fill={LEAF} />
        <path d="M16 6h0M21 9.6h0M19 15.5h0M13 15.5h0M11 9.6h0" stroke={PETAL} strokeWidth={8} />
        <circle cx={16} cy={11.3} r={3.6} fill={FACE} />
      </svg>
      <span className="le-unseen">
        <Text>{messages.gardenTitle}</Text>
      </span>
      {/* A new guest has no words, and so starts with nothing of the last one's. */}
      {code && progress.words.length > 0 && (
        <code.GardenNews
          key={learnerId}
          {...{ progress, storage, learnerId, quiet }}
          label={messages.gardenNews}
          pageStore={pageStore}
        />
      )}
    </button>
  );
});
