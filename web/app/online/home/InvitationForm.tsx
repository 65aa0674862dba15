import { useId, useState } from "react";
import { navigate } from "../../router";
import { VERBATIM } from "../../ui/fields";
import { showToast } from "../../ui/toast";
import { serverAddress } from "../discovery";
import { findLink } from "../links";
import { onlineText } from "../text";

const { home: words } = onlineText;

/** Opens the game that pasted text links to. Returns why it did not, or `null` if it did. */
function followInvitation(pasted: string): string | null {
  const link = findLink(pasted);
  if (!link) return words.notALink;
  if (link.seatOrigin && ![location.origin, serverAddress().origin].includes(link.seatOrigin))
    return words.foreignSeat(link.seatOrigin);
  navigate(link.route);
  return null;
}

/** For text pasted anywhere on the home screen. Returns whether it was a link to a game. */
export function takeInvitation(pasted: string): boolean {
  if (!findLink(pasted)) return false;
  const error = followInvitation(pasted);
  if (error) showToast(error, "error");
  return true;
}

export function InvitationForm() {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string | null>(null);
  const errorId = useId();
  return (
    <form
      className="online-paste"
      onSubmit={(event) => {
        event.preventDefault();
        setError(followInvitation(typed));
      }}
    >
      <div className="field">
        <input
          {...VERBATIM}
          required
          inputMode="url"
          enterKeyHint="go"
          aria-label={words.paste}
          aria-invalid={error !== null}
          aria-describedby={error ? errorId : undefined}
          placeholder={words.paste}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setError(null);
          }}
        />
      </div>
      <button className="button">{words.open}</button>
      {error && (
        <p id={errorId} className="error-text" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
