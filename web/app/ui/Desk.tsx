import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { goBack } from "../router";
import { text } from "../text";
import { claimFocus } from "./claim-focus";
import "./desk.css";
import { Heading } from "./Heading";
import { IconButton } from "./IconButton";

interface DeskProps {
  title: string;
  subtitle?: string;
  /** Icon buttons for the header. */
  actions?: ReactNode;
  className: string;
  /** They take their places by the classes `desk-board`, `desk-bar`, `desk-panel` and `desk-foot`. */
  children: ReactNode;
}

/** A screen that does not scroll: a board, with a panel below it or beside it. */
export function Desk({ title, subtitle, actions, className, children }: DeskProps) {
  return (
    <main className={`screen desk ${className}`}>
      <div className="desk-layout">
        <header className="screen-header">
          <IconButton icon={ArrowLeft} label={text.common.back} onClick={goBack} />
          <div className="grow">
            <Heading>{title}</Heading>
            <small>{subtitle}</small>
          </div>
          {actions}
        </header>
        {children}
      </div>
    </main>
  );
}

/** Stands in for the board where there is nothing to put on it. */
export function DeskMessage(props: { role: "alert" | "status"; message: string; children?: ReactNode }) {
  return (
    <div className="desk-message">
      <p role={props.role} tabIndex={-1} ref={claimFocus}>
        {props.message}
      </p>
      <div className="button-row">
        {props.children}
        <a className="button primary" href="#/library">
          {text.home.library}
        </a>
      </div>
    </div>
  );
}
