import { createArcane } from "jackdaw-chess";
import type { Start } from "../../../protocol/index.ts";
import { arcaneFields } from "../../arcane/record";
import { RulesButton } from "../../arcane/rules/RulesButton";
import { ArcaneTable } from "../../arcane/table/ArcaneTable";
import { readView } from "../../arcane/view";
import type { ArcaneView } from "../../arcane/view";
import { isOver } from "../client/log";
import type { KnownGame } from "../games";
import { connection } from "../page-connection";
import { canPlay, isSending } from "../screen/describe";
import { GameHeader } from "../screen/GameHeader";
import type { LocalGame } from "./line";
import { useLine } from "./use-line";
import type { OnlineVariant, TableProps } from "./variant";

async function create(start: Start): Promise<LocalGame<ArcaneView>> {
  const game = await createArcane(
    start.variant === "arcane" ? { deal: start.deal, version: start.version } : {},
  );
  return {
    rules: game,
    play: (action) => game.play(action),
    spell: (action) => game.preview(action)?.action,
    read: (previous) => readView(game, previous),
    fields: () => arcaneFields(game),
    dispose: () => game.dispose(),
  };
}

function Table({ game, footer, ...table }: TableProps) {
  const line = useLine(create, game);
  if ("standIn" in line) return line.standIn;
  const { view, onAction } = line;
  const { draftUntil } = game.state;
  const { turn, phase } = view.now;
  return (
    <ArcaneTable
      {...table}
      view={view}
      sides={game.seat ? [game.seat] : []}
      paused={!canPlay(game)}
      over={isOver(game.state)}
      onAction={onAction}
      draftDeadline={draftUntil === null || isSending(game) ? null : connection.toLocal(draftUntil)}
      resetKey={game.reversals}
      header={
        <GameHeader
          game={game}
          turn={turn}
          drafting={phase === "draft"}
          browsing={table.viewedPly !== null}
          showsOffers
        >
          <RulesButton rules={view.rules} />
        </GameHeader>
      }
      actions={footer}
    />
  );
}

function HowToPlay({ game }: { game: KnownGame }) {
  const line = useLine(create, game);
  return "view" in line && <RulesButton rules={line.view.rules} worded />;
}

export const arcane: OnlineVariant = { Table, HowToPlay, create };
