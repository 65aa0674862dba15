import { ArrowLeft } from "lucide-react";
import { useEffect } from "react";
import type { ReactNode } from "react";
import { goBack } from "../router";
import { text } from "../text";
import { IconButton } from "./IconButton";

interface PageProps {
  title: string;
  /** A button for the far end of the header. */
  action?: ReactNode;
  children: ReactNode;
}

export function Page({ title, action, children }: PageProps) {
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <main className="page">
      <header>
        <IconButton icon={ArrowLeft} label={text.common.back} onClick={goBack} />
        <h1 className="grow">{title}</h1>
        {action}
      </header>
      {children}
    </main>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section>
      <h2>{title}</h2>
      <div className="card">{children}</div>
    </section>
  );
}
