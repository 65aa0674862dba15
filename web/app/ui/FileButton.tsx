import { useRef } from "react";
import type { ReactNode } from "react";

interface FileButtonProps {
  onPick: (files: [File, ...File[]]) => void;
  multiple?: boolean;
  disabled?: boolean;
  children: ReactNode;
}

export function FileButton({ onPick, multiple, disabled, children }: FileButtonProps) {
  const pickerRef = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="button" disabled={disabled} onClick={() => pickerRef.current?.click()}>
        {children}
      </button>
      {/* No `accept`: iOS greys out every file whose extension it does not know. */}
      <input
        ref={pickerRef}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          const [first, ...others] = Array.from(target.files ?? []);
          if (first) onPick([first, ...others]);
          target.value = "";
        }}
      />
    </>
  );
}
