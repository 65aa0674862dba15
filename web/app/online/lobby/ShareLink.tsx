import { Share2, TriangleAlert } from "lucide-react";
import { CopyField } from "../../transfer/CopyFields";
import { serverAddress } from "../discovery";
import { isLocal } from "../links";
import { onlineText } from "../text";
import { QrCode } from "./QrCode";

const { share: words } = onlineText;

interface ShareLinkProps {
  label: string;
  link: string;
  /** What the share sheet sends with the link. A link without one is not offered to it. */
  message?: string;
}

function share(url: string, text: string): void {
  // It rejects when the user closes the sheet.
  navigator.share({ url, text }).catch(() => undefined);
}

export function ShareLink({ label, link, message }: ShareLinkProps) {
  const local = [new URL(link), serverAddress()].find(isLocal);
  return (
    <div className="online-share">
      <CopyField format={label} action={words.copy} value={link} rows={message ? 2 : 3} />
      {message && "share" in navigator && (
        <button className="button primary" onClick={() => share(link, message)}>
          <Share2 size={20} />
          {words.send}
        </button>
      )}
      {local && (
        <p className="online-warning">
          <TriangleAlert size={20} />
          <span className="grow">
            <strong>{words.local}</strong>
            <small>{words.localNote(local.hostname)}</small>
          </span>
        </p>
      )}
      <QrCode value={link} label={words.qr(label)} />
    </div>
  );
}
