import { Shuffle } from "lucide-react";
import { text } from "../text";
import { Choices } from "../ui/fields";
import { PieceIcon } from "../ui/PieceIcon";
import type { FieldsProps, NewGameForm } from "./form";

const COLORS = [
  { value: "white", icon: <PieceIcon piece="K" />, name: text.colors.white },
  { value: "random", icon: <Shuffle size={18} />, name: text.newGame.random },
  { value: "black", icon: <PieceIcon piece="k" />, name: text.colors.black },
] as const;

export function ColorField({ form, change }: FieldsProps<Pick<NewGameForm, "color">>) {
  return (
    <Choices
      legend={text.newGame.color}
      options={COLORS.map(({ value, icon, name }) => ({
        value,
        label: (
          <>
            {icon}
            {name}
          </>
        ),
      }))}
      value={form.color}
      onChange={(color) => change({ color })}
    />
  );
}
