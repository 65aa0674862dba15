import { useRoute } from "../router";
import { CopyField } from "../transfer/CopyFields";
import { Page, Section } from "../ui/Page";
import { EmbedOptions } from "./EmbedOptions";
import { Preview } from "./Preview";
import { attributesOf, frameSnippet, localWarning, scriptSnippet } from "./snippets";
import { text } from "./text";
import { useChoices } from "./use-choices";
import "./embed.css";

function Embed({ query }: { query: string }) {
  const { choices, read, problem, change } = useChoices(query);
  const attributes = attributesOf({ ...choices, source: read.source }, read.format);
  const base = document.baseURI;
  const warning = localWarning(base);

  return (
    <Page title={text.title}>
      {problem && (
        <p className="embed-warning" role="alert">
          {problem}
        </p>
      )}
      <div className="embed">
        <Section title={text.options}>
          <EmbedOptions choices={choices} format={read.format} onChange={change} />
        </Section>
        <section className="embed-preview">
          <h2>{text.preview}</h2>
          <Preview attributes={attributes} base={base} />
        </section>
      </div>
      <Section title={text.code}>
        <div className="embed-fields">
          {warning && <p className="embed-warning">{warning}</p>}
          <div>
            <CopyField format={text.script} value={scriptSnippet(attributes, base)} rows={7} />
            <small>{text.scriptRemark}</small>
          </div>
          <div>
            <CopyField format={text.frame} value={frameSnippet(attributes, base)} rows={5} />
            <small>{text.frameRemark}</small>
          </div>
        </div>
      </Section>
    </Page>
  );
}

/** `#/embed`, `#/embed?fen=...` and `#/embed?game=...`. */
export function EmbedScreen() {
  const query = useRoute((route) => route.query);
  return <Embed key={query} query={query} />;
}
