import { prepareEngine } from "jackdaw-chess";
import { useEffect, useState } from "react";
import { text } from "../text";
import { Logo } from "../ui/Logo";
import { Page, Section } from "../ui/Page";
import "./about.css";

function EngineRow() {
  const [engine, setEngine] = useState<{ threads: number; hashMb: number } | "failed" | null>(null);
  useEffect(() => {
    if (engine === null) prepareEngine().then(setEngine, () => setEngine("failed"));
  }, [engine]);

  if (engine !== "failed") {
    return (
      <p className="row">
        {engine ? text.about.engineInfo(engine.threads, engine.hashMb) : text.about.engineLoading}
      </p>
    );
  }
  return (
    <p className="row" role="alert">
      <span className="grow">{text.errors.engine}</span>
      <button className="button" onClick={() => setEngine(null)}>
        {text.common.retry}
      </button>
    </p>
  );
}

export function AboutScreen() {
  return (
    <Page title={text.about.title}>
      <div className="about-summary">
        <Logo size={72} />
        <p>
          {text.about.summary} {text.about.licence}
        </p>
      </div>
      <Section title={text.about.engine}>
        <EngineRow />
      </Section>
      <Section title={text.about.keyboard}>
        <dl className="about-keys">
          {text.about.keys.map(([keys, meaning]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <Section title={text.about.credits}>
        <div className="about-credits">
          <p>
            {text.about.pieces}{" "}
            <a href="https://creativecommons.org/licenses/by-sa/3.0/" target="_blank" rel="noreferrer">
              {text.about.piecesLicence}
            </a>
          </p>
          <p>{text.about.openings}</p>
          <p>
            {text.about.libraries}{" "}
            <a href="./licenses.txt" target="_blank">
              {text.about.licences}
            </a>
          </p>
        </div>
      </Section>
    </Page>
  );
}
