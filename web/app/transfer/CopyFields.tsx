import { Check, Copy } from "lucide-react";
import { useId, useRef, useState } from "react";
import { notationOf } from "../storage/record";
import type { GameRecord } from "../storage/record";
import { text } from "../text";
import "../ui/fields.css";
import "./transfer.css";

interface CopyFieldProps {
  format: string;
  value: string;
  rows: number;
  /** The button's label, where the format's name is too long for it. */
  action?: string;
}

export function CopyField({ format, value, rows, action = text.transfer.copy(format) }: CopyFieldProps) {
  const id = useId();
  const fieldRef = useRef<HTMLTextAreaElement>(null);
  const [attempt, setAttempt] = useState<{ value: string; copied: boolean } | null>(null);
  const copied = attempt?.value === value && attempt.copied;

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      setAttempt({ value, copied: true });
    } catch {
      fieldRef.current?.focus();
      fieldRef.current?.select();
      setAttempt({ value, copied: false });
    }
  };

  return (
    <div className="field">
      <div className="copy-heading">
        <label htmlFor={id}>{format}</label>
        <button className="button" aria-live="polite" onClick={() => void copy()}>
          {copied ? <Check size={16} /> : <Copy size={16} />}
          {copied ? text.transfer.copied : action}
        </button>
      </div>
      <textarea id={id} ref={fieldRef} readOnly rows={rows} value={value} />
      {attempt?.copied === false && <small role="alert">{text.transfer.copyByHand}</small>}
    </div>
  );
}

export function CopyFields({ fen, record }: { fen: string; record: GameRecord }) {
  const arcane = record.variant === "arcane";
  return (
    <div className="copy-fields">
      <CopyField format={text.transfer[arcane ? "arcanePosition" : "fen"]} value={fen} rows={2} />
      <CopyField format={text.transfer[arcane ? "arcaneGame" : "pgn"]} value={notationOf(record)} rows={5} />
    </div>
  );
}
