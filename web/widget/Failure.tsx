import { text } from "./text";

interface FailureProps {
  message: string;
  theme: string | null;
  /** Where the cause may pass, as with a download. */
  onRetry: (() => void) | null;
}

/** Stands in the place of a board that cannot be shown. */
export function Failure({ message, theme, onRetry }: FailureProps) {
  return (
    <div className="frame" part="error" lang="en" role="alert" data-theme={theme} data-layout="failure">
      <b>{text.failed}</b> {message}
      {onRetry && (
        <button type="button" className="try-again" part="button" onClick={onRetry}>
          {text.tryAgain}
        </button>
      )}
    </div>
  );
}
