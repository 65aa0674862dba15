import { House } from "lucide-react";
import type { ReactNode } from "react";
import { useKeys } from "../../platform/use-keys";
import { navigate } from "../../router";
import { text } from "../../text";
import { Heading } from "../../ui/Heading";
import { IconButton } from "../../ui/IconButton";
import { showToast } from "../../ui/toast";

/** So that a screen reader need not leave the board to learn the time. */
function tellClocks(): void {
  const clocks = Array.from(document.querySelectorAll(".clock"));
  if (clocks.length > 0)
    showToast(clocks.map((clock) => `${clock.getAttribute("aria-label")} ${clock.textContent}`).join(", "));
}

const KEYS = { t: tellClocks };

interface HeaderProps {
  status: string;
  /** What kind of game it is. */
  name: string | null;
  /** Icon buttons. */
  children?: ReactNode;
}

export function Header({ status, name, children }: HeaderProps) {
  useKeys(KEYS);
  return (
    <header className="screen-header">
      <IconButton icon={House} label={text.common.home} onClick={() => navigate("")} />
      <div className="grow">
        <Heading>{status}</Heading>
        <small>{name}</small>
      </div>
      {children}
    </header>
  );
}
