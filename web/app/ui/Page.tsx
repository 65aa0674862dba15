import { ArrowLeft } from "lucide-react";
import { useLayoutEffect } from "react";
import type { ReactNode } from "react";
import { goBack } from "../router";
import { text } from "../text";
import { Heading } from "./Heading";
import { IconButton } from "./IconButton";

interface PageProps {
  title: string;
  /** A button for the far end of the header. */
  action?: ReactNode;
  children: ReactNode;
}

export function Page({ title, action, children }: PageProps) {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <main className="page">
      <header>
        <IconButton icon={ArrowLeft} label={text.common.back} onClick={goBack} />
        <Heading className="grow">{title}</Heading>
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
