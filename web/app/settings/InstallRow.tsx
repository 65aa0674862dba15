import { CircleCheck, Download, LockOpen, Share } from "lucide-react";
import { install, useInstall } from "../platform/install";
import { useOffline } from "../platform/offline";
import { text } from "../text";

const WAYS = {
  prompt: { icon: Download, title: text.install.title, remark: text.install.offer },
  ios: { icon: Share, title: text.install.title, remark: text.install.ios },
  manual: { icon: Download, title: text.install.title, remark: text.install.manual },
  insecure: { icon: LockOpen, title: text.install.insecureTitle, remark: text.install.insecure },
  installed: { icon: CircleCheck, title: text.install.installed, remark: "" },
};

export function InstallRow() {
  const state = useInstall();
  const offlineReady = useOffline((offline) => offline.ready);
  const { icon: Icon, title, remark } = WAYS[state.way];
  return (
    <div className="row">
      <Icon />
      <p className="grow">
        {title}
        <small>
          {remark} {offlineReady && state.way !== "prompt" && text.install.offlineReady}
        </small>
      </p>
      {state.way === "prompt" && (
        <button className="button" onClick={() => install(state.prompt)}>
          {text.install.action}
        </button>
      )}
    </div>
  );
}
