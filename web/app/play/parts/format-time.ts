const TENTHS_BELOW_MS = 10_000;

/** "1:05:00", "4:59" or "0:09.4". Rounded up, so that a clock shows zero only when the flag has fallen. */
export function formatTime(ms: number): string {
  const tenths = Math.ceil(Math.max(ms, 0) / 100);
  if (tenths * 100 < TENTHS_BELOW_MS) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const twoDigits = (value: number) => String(value % 60).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds)}`;
}
