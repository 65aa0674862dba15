import { ChevronRight, Cpu, Gauge, Globe, RefreshCw, Settings, Sparkles, Users } from "lucide-react";
import { useState } from "react";
import { offerImport } from "../import/incoming";
import type { NewGameForm } from "../new-game/form";
import { NewGameDialog } from "../new-game/NewGameDialog";
import { useSuggestion } from "../new-game/use-suggestion";
import { useServer } from "../online/discovery";
import { useInstall } from "../platform/install";
import { applyUpdate, useOffline } from "../platform/offline";
import { usePaste } from "../platform/use-keys";
import { navigate } from "../router";
import { InstallRow } from "../settings/InstallRow";
import type { StoredGame } from "../storage/record";
import { text } from "../text";
import { Heading } from "../ui/Heading";
import { IconButton } from "../ui/IconButton";
import { Logo } from "../ui/Logo";
import { Section } from "../ui/Page";
import { useLoaded } from "../ui/use-loaded";
import { GameRow } from "./GameRow";
import "./home.css";
import { Shortcuts } from "./Shortcuts";
import { useGames } from "./use-games";

const loadOnline = () => import("../online/home");

const isUnfinished = (game: StoredGame) => game.state === "readable" && !game.record.summary.outcome;

function GameSection({ title, games }: { title: string; games: StoredGame[] }) {
  if (games.length === 0) return null;
  return (
    <Section title={title}>
      {games.map((game) => (
        <GameRow key={game.id} game={game} />
      ))}
    </Section>
  );
}

/** An update is offered only here, away from any game. */
function UpdateCard() {
  return (
    <div className="card row">
      <RefreshCw />
      <p className="grow">
        {text.install.updateTitle}
        <small>{text.install.updateNote}</small>
      </p>
      <button className="button primary" onClick={() => void applyUpdate()}>
        {text.install.update}
      </button>
    </div>
  );
}

export function HomeScreen() {
  const [offer, setOffer] = useState<{
    opponent: NewGameForm["opponent"];
    level?: number;
    arcane?: true;
  } | null>(null);
  const suggestion = useSuggestion();
  const [inviting, setInviting] = useState(false);
  const { server } = useServer();
  const { value: online, failed: onlineFailed } = useLoaded(server ? loadOnline : null);
  usePaste((pasted) => online?.takeInvitation(pasted) || offerImport(pasted));
  const { games, failed, showMore } = useGames();
  const updateWaiting = useOffline((offline) => offline.updateWaiting);
  const offersInstall = useInstall(({ way }) => way !== "installed" && way !== "manual");

  return (
    <main className="page home">
      <IconButton
        icon={Settings}
        label={text.settings.title}
        className="home-settings"
        onClick={() => navigate("settings")}
      />
      <div className="home-start">
        <div className="home-brand">
          <Logo size={96} />
          <Heading>{text.app.name}</Heading>
          <p>{text.app.tagline}</p>
        </div>
        <button className="button primary" onClick={() => setOffer({ opponent: "computer" })}>
          <Cpu />
          {text.home.playComputer}
        </button>
        <div className="home-ways">
          <button className="button" onClick={() => setOffer({ opponent: "human" })}>
            <Users />
            {text.home.playFriend}
          </button>
          <button className="button" onClick={() => setOffer({ opponent: "computer", arcane: true })}>
            <Sparkles />
            {text.game.arcaneChess}
          </button>
          {server && (
            <button className="button" disabled={onlineFailed} onClick={() => setInviting(true)}>
              <Globe />
              {text.home.playOnline}
            </button>
          )}
        </div>
        <Shortcuts />
      </div>
      {games && (!server || online || onlineFailed) && (
        <div className="home-lists">
          {updateWaiting && <UpdateCard />}
          {failed && (
            <p className="error-text" role="alert">
              {text.errors.storage}
            </p>
          )}
          {server && online && <online.OnlineGames />}
          <GameSection title={text.home.unfinished} games={games.filter(isUnfinished)} />
          {suggestion && (
            <button
              className="card row tappable"
              onClick={() => setOffer({ opponent: "computer", level: suggestion.level })}
            >
              <Gauge />
              <span className="grow">{text.newGame.suggestion(suggestion)}</span>
              <ChevronRight />
            </button>
          )}
          {offersInstall && (
            <div className="card">
              <InstallRow />
            </div>
          )}
          <GameSection title={text.home.finished} games={games.filter((game) => !isUnfinished(game))} />
          {showMore && (
            <button className="button" onClick={showMore}>
              {text.home.showMore}
            </button>
          )}
        </div>
      )}
      {offer && <NewGameDialog {...offer} onClose={() => setOffer(null)} />}
      {inviting && online && <online.NewOnlineDialog onClose={() => setInviting(false)} />}
    </main>
  );
}
