import { ArrowLeft } from "lucide-react";
import { useEffect } from "react";
import type { ReactNode } from "react";
import { goBack } from "../router";
import { text } from "../text";
import { IconButton } from "./IconButton";

export function Page({ title, children }: { title: string; children: ReactNode }) {
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <main className="page">
      <header>
        <IconButton icon={ArrowLeft} label={text.common.back} onClick={goBack} />
        <h1>{title}</h1>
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
