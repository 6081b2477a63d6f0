import { useEffect, useState } from 'react';

/** Takes a file dropped anywhere on the page: a near miss would otherwise leave the page to show the file. */
export function useFileDrop(onDrop: (file: File) => void): boolean {
  const [isDragging, setIsDragging] = useState(false);
  useEffect(() => {
    function handle(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsDragging(event.type === 'dragover');
      const file = event.dataTransfer.files[0];
      if (event.type === 'drop' && file) onDrop(file);
    }
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) addEventListener(type, handle);
    return () => types.forEach((type) => removeEventListener(type, handle));
  }, [onDrop]);
  return isDragging;
}
