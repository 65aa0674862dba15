import { text } from "../text";
import { claimFocus } from "./claim-focus";

interface ProgressProps {
  label: string;
  done: number;
  total: number;
  onCancel: () => void;
}

export function Progress({ label, done, total, onCancel }: ProgressProps) {
  return (
    <div className="row progress-row">
      <label className="grow">
        <small>{label}</small>
        <progress max={total} value={done} />
      </label>
      <button className="button" onClick={onCancel} ref={claimFocus}>
        {text.common.cancel}
      </button>
    </div>
  );
}
