import { useRef, type ReactElement } from 'react';

type Props = { label: string; onChoose: (file: File) => Promise<void> };

export function FileButton({ label, onChoose }: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="pill" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Emptied afterwards, so that the same file can be chosen again once it is mended.
          if (file) void onChoose(file).then(() => (target.value = ''));
        }}
      />
    </>
  );
}
