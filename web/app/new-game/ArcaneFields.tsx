import { ChevronRight, GraduationCap } from "lucide-react";
import { MAX_DEAL } from "../game/setup";
import { text } from "../text";
import { NumberField } from "../ui/fields";

export function TutorialLink() {
  return (
    <a className="row tappable tutorial-link" href="#/arcane-tutorial">
      <GraduationCap />
      <span className="grow">
        {text.newGame.tutorial}
        <small>{text.newGame.arcanePitch}</small>
      </span>
      <ChevronRight />
    </a>
  );
}

export function DealField(props: { deal: number | undefined; onChange: (deal: number | undefined) => void }) {
  return (
    <NumberField
      label={text.newGame.deal}
      placeholder={text.newGame.random}
      min={0}
      max={MAX_DEAL}
      value={props.deal}
      onChange={props.onChange}
    />
  );
}
