import { MonitorSmartphone } from "lucide-react";
import { useState } from "react";
import { Dialog } from "../../ui/Dialog";
import type { OnlineGame } from "../games";
import { invitationLink, seatLink } from "../links";
import { onlineText } from "../text";
import { ShareLink } from "./ShareLink";

const { share: words } = onlineText;

/** The private link is a step away from the public one, so that nobody sends it by mistake. */
export function MoveSeatButton({ game: { id, seat, token } }: { game: OnlineGame }) {
  const [open, setOpen] = useState(false);
  if (!seat || !token) return null;
  return (
    <>
      <button className="button" onClick={() => setOpen(true)}>
        <MonitorSmartphone size={20} />
        {words.move}
      </button>
      {open && (
        <Dialog title={words.move} onClose={() => setOpen(false)}>
          <div className="dialog-body">
            <p>{words.moveNote}</p>
            <ShareLink label={words.seat} link={seatLink(location.href, id, token)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function ShareDialog({ game, onClose }: { game: OnlineGame; onClose: () => void }) {
  return (
    <Dialog title={words.open} onClose={onClose}>
      <div className="dialog-body">
        <ShareLink
          label={words.watching}
          link={invitationLink(location.href, game.id)}
          message={words.watch}
        />
        <MoveSeatButton game={game} />
      </div>
    </Dialog>
  );
}
