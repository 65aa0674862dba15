import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef } from "react";
import type { ReactNode } from "react";
import { text } from "../text";
import "./dialog.css";
import { IconButton } from "./IconButton";

interface DialogProps {
  title: string;
  onClose: () => void;
  className?: string;
  children: ReactNode;
}

/** Modal for as long as it is mounted: a sheet on a phone, a box elsewhere. */
export function Dialog({ title, onClose, className = "", children }: DialogProps) {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = dialogRef.current;
    dialog?.showModal();
    // Closing, and not just removing it, hands the focus back.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={dialogRef}
      className={`dialog ${className}`}
      aria-labelledby={titleId}
      // Escape says so at once, while the close event is lost if the dialog is unmounted within a frame.
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      // The event also comes after unmounting, by when another dialog may have taken this one's place.
      onClose={() => dialogRef.current && onClose()}
      // Selecting text can end in a click on the backdrop, so the press must begin there too.
      onPointerDown={(event) => (pressedBackdrop.current = event.target === event.currentTarget)}
      onClick={(event) => pressedBackdrop.current && event.target === event.currentTarget && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={text.common.close} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  body?: string;
  choices: { label: string; tone: "primary" | "danger"; act: () => void }[];
  onClose: () => void;
}

export function Confirm({ title, body, choices, onClose }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose} className="confirm">
      {body && <p className="dialog-body">{body}</p>}
      <footer>
        {choices.length === 1 && (
          <button className="button" onClick={onClose}>
            {text.common.cancel}
          </button>
        )}
        {choices.map(({ label, tone, act }) => (
          <button
            key={label}
            className={`button ${tone}`}
            onClick={() => {
              onClose();
              act();
            }}
          >
            {label}
          </button>
        ))}
      </footer>
    </Dialog>
  );
}
