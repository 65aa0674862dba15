import type { LucideIcon } from "lucide-react";
import "./actions.css";

interface ActionProps {
  icon: LucideIcon;
  label: string;
  enabled?: boolean;
  /** For one of a set that shows which is chosen. */
  pressed?: boolean;
  onClick: () => void;
}

/** An icon over its label. A row of them goes in an element of the class `actions`. */
export function Action({ icon: Icon, label, enabled = true, pressed, onClick }: ActionProps) {
  return (
    <button className="action tappable" disabled={!enabled} aria-pressed={pressed} onClick={onClick}>
      <Icon size={22} />
      {label}
    </button>
  );
}
