import type { ReactNode } from "react";
import { text } from "../text";
import { Page } from "./Page";
import { useLoaded } from "./use-loaded";

/** A screen whose code is fetched when it is first shown. */
export function LazyScreen({ load }: { load: () => Promise<() => ReactNode> }) {
  const { value: Screen, failed } = useLoaded(load);
  if (!failed) return Screen && <Screen />;
  return (
    <Page title={text.app.name}>
      <p className="card row" role="alert">
        <span className="grow">
          {text.errors.screen}
          <small>{text.errors.checkConnection}</small>
        </span>
        {/* A browser remembers a failed import until the page is loaded again. */}
        <button className="button primary" onClick={() => location.reload()}>
          {text.common.retry}
        </button>
      </p>
    </Page>
  );
}
