import { prepareEngine } from "jackdaw-chess";
import { changeSettings, HASH_SIZES_MB, MAX_ENGINE_LINES, MAX_THREADS, useSettings } from "../settings/store";
import { useStored } from "../storage/use-stored";
import { text } from "../text";
import { Dialog } from "../ui/Dialog";
import { Choices, Switch } from "../ui/fields";
import { analysisText } from "./text";

const words = analysisText.engine;
const optionsOf = <Value extends number>(values: readonly Value[]) =>
  values.map((value) => ({ value, label: value }));
const upTo = (last: number) => optionsOf(Array.from({ length: last }, (_, index) => index + 1));

export function EngineDialog({ onClose }: { onClose: () => void }) {
  const settings = useSettings();
  const { value: engine, failed } = useStored(prepareEngine);
  const threads = upTo(engine?.threaded ? Math.min(navigator.hardwareConcurrency, MAX_THREADS) : 1);

  return (
    <Dialog title={words.settings} onClose={onClose}>
      <div className="dialog-body">
        <Choices
          legend={words.lineCount}
          options={upTo(MAX_ENGINE_LINES)}
          value={settings.engineLines}
          onChange={(engineLines) => changeSettings({ engineLines })}
        />
        <Switch
          label={words.arrows}
          checked={settings.engineArrows}
          onChange={(engineArrows) => changeSettings({ engineArrows })}
        />
        {engine ? (
          <>
            <Choices
              legend={words.threads}
              remark={engine.threaded ? "" : words.oneThread}
              options={threads}
              columns={Math.min(threads.length, 8)}
              value={Math.min(settings.threads ?? engine.threads, threads.length)}
              onChange={(count) => changeSettings({ threads: count })}
            />
            <Choices
              legend={words.hash}
              remark={words.megabytes}
              options={optionsOf(HASH_SIZES_MB)}
              value={settings.hashMb ?? HASH_SIZES_MB[0]}
              onChange={(hashMb) => changeSettings({ hashMb })}
            />
          </>
        ) : (
          <small role="status">{failed ? text.errors.engine : text.about.engineLoading}</small>
        )}
      </div>
    </Dialog>
  );
}
