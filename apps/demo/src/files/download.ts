/** Hands the person a file, made in the browser. */
export function download(name: string, data: string | Uint8Array, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([data as BlobPart], { type }));
  link.download = name;
  link.click();
  // Safari starts reading the file only after its own prompt has been answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
