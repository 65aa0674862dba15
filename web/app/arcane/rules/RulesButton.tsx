import { BookOpen } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../../ui/IconButton";
import { RulesDialog } from "./RulesDialog";
import type { RulesProps } from "./RulesDialog";
import { rulesText } from "./text";

/** An icon for a header, unless it is `worded`. */
export function RulesButton({ worded, ...dialog }: RulesProps & { worded?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {worded ? (
        <button className="button" onClick={() => setOpen(true)}>
          <BookOpen size={20} />
          {rulesText.howToPlay}
        </button>
      ) : (
        <IconButton icon={BookOpen} label={rulesText.open} onClick={() => setOpen(true)} />
      )}
      {open && <RulesDialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}
