import { useState } from "react";
import * as v from "valibot";
import { ClockFields } from "../../new-game/ClockFields";
import { ColorField } from "../../new-game/ColorField";
import { controlOf, formSchema, lastForm } from "../../new-game/form";
import { navigate } from "../../router";
import { note } from "../../storage/notes";
import { Dialog } from "../../ui/Dialog";
import { Choices } from "../../ui/fields";
import { VARIANTS } from "../create";
import { gameRoute } from "../links";
import { onlineText } from "../text";

const schema = v.object({
  ...v.pick(formSchema, ["color", "clock", "customTime", "timeOdds"]).entries,
  variant: v.picklist(VARIANTS),
});
type OnlineForm = v.InferOutput<typeof schema>;

const lastUsed = note("localStorage", "new-online-game", schema);

function firstForm(): OnlineForm {
  const { customTime } = lastForm();
  return (
    lastUsed.read() ?? { variant: "standard", color: "random", clock: "10+0", customTime, timeOdds: false }
  );
}

function routeOf(form: OnlineForm): string {
  const control = controlOf(form)?.white;
  const clock = control
    ? `&minutes=${control.initialMs / 60_000}&increment=${control.incrementMs / 1000}`
    : "";
  return `${gameRoute("new")}?variant=${form.variant}&color=${form.color}${clock}`;
}

export function NewOnlineDialog({ onClose }: { onClose: () => void }) {
  const [form, setForm] = useState(firstForm);
  const change = (next: Partial<OnlineForm>) => setForm({ ...form, ...next });
  return (
    <Dialog title={onlineText.title} onClose={onClose} className="new-game">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          lastUsed.write(form);
          navigate(routeOf(form));
        }}
      >
        <div className="dialog-body">
          <div>
            <Choices
              legend={onlineText.form.variant}
              options={VARIANTS.map((value) => ({ value, label: onlineText.variants[value] }))}
              value={form.variant}
              onChange={(variant) => change({ variant })}
            />
            <ColorField form={form} change={change} />
          </div>
          <div>
            <ClockFields form={form} change={change} odds={false} />
          </div>
        </div>
        <footer>
          <button className="button primary">{onlineText.form.create}</button>
        </footer>
      </form>
    </Dialog>
  );
}
