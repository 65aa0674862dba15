import { House } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "../../router";
import { text } from "../../text";
import { Heading } from "../../ui/Heading";
import { IconButton } from "../../ui/IconButton";

interface HeaderProps {
  status: string;
  /** What kind of game it is. */
  name: string | null;
  /** Icon buttons. */
  children?: ReactNode;
}

export function Header({ status, name, children }: HeaderProps) {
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
