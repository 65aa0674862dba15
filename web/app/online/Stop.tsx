// The pages that stand in for a game.
import { CloudOff, LoaderCircle } from "lucide-react";
import { useEffect, useState } from "react";
import { text } from "../text";
import { Page } from "../ui/Page";
import type { LinkStatus } from "./client/connection";
import { onlineText } from "./text";
import { updateApp } from "./update";

const { link: words } = onlineText;

const NOTICEABLE_MS = 400;
const RELOAD = { label: text.common.retry, act: () => location.reload() };

interface StopProps {
  message: string;
  note?: string;
  /** Without one, the way on is home. */
  remedy?: { label: string; act: () => unknown };
}

export function Stop({ message, note, remedy }: StopProps) {
  return (
    <Page title={onlineText.title}>
      <div className="card stack online-stop">
        <p role="alert">
          <strong>{message}</strong>
          <small>{note}</small>
        </p>
        {remedy ? (
          <button className="button primary" onClick={remedy.act}>
            {remedy.label}
          </button>
        ) : (
          <a className="button" href="#/">
            {text.common.home}
          </a>
        )}
      </div>
    </Page>
  );
}

export function TooOld() {
  const remedy = { label: text.install.update, act: updateApp };
  return <Stop message={words.appTooOld} note={words.appTooOldNote} remedy={remedy} />;
}

/** What is being waited for, or what is wrong with the line meanwhile. */
export function Progress({ link, message, note }: { link: LinkStatus; message: string; note?: string }) {
  const trouble = link === "offline" || link === "busy";
  return (
    <p className="row online-progress" role="status" data-trouble={trouble}>
      {trouble ? <CloudOff /> : <LoaderCircle />}
      <span className="grow">
        <strong>{trouble ? words[link] : message}</strong>
        <small>{trouble ? (link === "busy" ? words.retrying : words.unreachable) : note}</small>
      </span>
    </p>
  );
}

export function Waiting({ link, message }: { link: LinkStatus; message: string }) {
  if (link === "app-too-old") return <TooOld />;
  if (link === "server-too-old")
    return <Stop message={words.serverTooOld} note={words.serverTooOldNote} remedy={RELOAD} />;
  return (
    <Page title={onlineText.title}>
      <div className="card">
        <Progress link={link} message={message} />
      </div>
    </Page>
  );
}

/** Shows only if the wait is long enough to notice. */
export function Loading() {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, NOTICEABLE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return slow && <Waiting link="connecting" message={onlineText.lobby.opening} />;
}

export function NotLoaded() {
  // A browser remembers a failed import until the page is loaded again.
  return <Stop message={text.errors.rules} note={text.errors.checkConnection} remedy={RELOAD} />;
}
