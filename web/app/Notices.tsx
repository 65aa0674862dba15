import { X } from "lucide-react";
import type { ReactNode } from "react";
import { session } from "./game/open";
import { useGame } from "./game/store";
import { flushSaves, useSaver } from "./storage/saver";
import { text } from "./text";
import { IconButton } from "./ui/IconButton";
import "./ui/notices.css";
import { closeToast, useToast } from "./ui/toast";

function Failure(props: { message: string; detail?: string; children: ReactNode }) {
  return (
    <div className="notice failure" role="alert">
      <p>
        {props.message}
        {props.detail && <small>{props.detail}</small>}
      </p>
      {props.children}
    </div>
  );
}

function Retry({ onClick }: { onClick: () => void }) {
  return (
    <button className="button" onClick={onClick}>
      {text.common.retry}
    </button>
  );
}

/** Messages float over the screen, so that none of them shifts the board. */
export function Notices() {
  const saveFailure = useSaver((saver) => saver.failure);
  const engineFailed = useGame((game) => game.engineFailed);
  const toast = useToast((state) => state.toast);
  return (
    <div className="notices">
      {saveFailure !== null && (
        <Failure message={text.errors.save} detail={saveFailure}>
          <Retry onClick={() => void flushSaves()} />
        </Failure>
      )}
      {engineFailed && (
        <Failure message={text.errors.engine} detail={text.errors.checkConnection}>
          <Retry onClick={() => session()?.retryEngine()} />
        </Failure>
      )}
      {toast?.tone === "error" && (
        <Failure message={toast.message}>
          <IconButton icon={X} label={text.common.close} onClick={closeToast} />
        </Failure>
      )}
      <div role="status">{toast?.tone === "info" && <p className="notice">{toast.message}</p>}</div>
    </div>
  );
}
