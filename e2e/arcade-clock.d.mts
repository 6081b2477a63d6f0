export function installFrameClock(): void;

declare global {
  function runFrames(hz: number, ms: number, beforeEach?: (frame: number) => void): Promise<void>;
  function framesWanted(): number;
}
