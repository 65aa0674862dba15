import type { ArcaneRules } from "jackdaw-chess";
import { BookOpen } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../../ui/IconButton";
import { RulesDialog } from "./RulesDialog";
import { rulesText } from "./text";

export function RulesButton({ rules }: { rules: ArcaneRules }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={BookOpen} label={rulesText.open} onClick={() => setOpen(true)} />
      {open && <RulesDialog rules={rules} onClose={() => setOpen(false)} />}
    </>
  );
}
