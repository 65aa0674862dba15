import { useMemo } from "react";
import { useLoaded } from "../../ui/use-loaded";

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

const loadEncoder = async () => (await import("./qr-encoder")).encode;

/** It takes its room before the encoder has loaded. Dark on light in either theme, as scanners expect. */
export function QrCode({ value, label }: { value: string; label: string }) {
  const encode = useLoaded(loadEncoder).value;
  const code = useMemo(() => encode?.(value, { ecc: "M", border: QUIET_ZONE }), [encode, value]);
  const path = code?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const size = code?.size ?? 1;
  return (
    <svg className="online-qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={path?.join("")} shapeRendering="crispEdges" />
    </svg>
  );
}
