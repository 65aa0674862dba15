import { SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { VERBATIM } from "../ui/fields";
import { IconButton } from "../ui/IconButton";
import { ANY_GAME, RESULTS } from "./search";
import type { Query } from "./search";
import { libraryText } from "./text";

export function Filters({ query, onChange }: { query: Query; onChange: (query: Query) => void }) {
  const [more, setMore] = useState(query.result !== "any" || query.from !== "" || query.to !== "");
  const field = (name: Exclude<keyof Query, "result">, type: string) => (
    <label className="field">
      <small>{libraryText[name]}</small>
      <input
        {...VERBATIM}
        type={type}
        value={query[name]}
        onChange={({ target }) => onChange({ ...query, [name]: target.value })}
      />
    </label>
  );

  return (
    <div className="card library-filters" role="search" aria-label={libraryText.search}>
      {field("player", "search")}
      {field("opening", "search")}
      <IconButton
        icon={SlidersHorizontal}
        label={libraryText.moreFilters}
        aria-expanded={more}
        onClick={() => setMore(!more)}
      />
      {more && (
        <div className="library-more-filters">
          {field("from", "date")}
          {field("to", "date")}
          <label className="field">
            <small>{libraryText.result}</small>
            <select
              value={query.result}
              onChange={({ target }) => onChange({ ...query, result: target.value as Query["result"] })}
            >
              {RESULTS.map((result) => (
                <option key={result} value={result}>
                  {libraryText.results[result]}
                </option>
              ))}
            </select>
          </label>
          <button className="button" onClick={() => onChange(ANY_GAME)}>
            {libraryText.clear}
          </button>
        </div>
      )}
    </div>
  );
}
