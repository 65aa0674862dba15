import { suggestLevel } from "../game/suggestion";
import { listGames } from "../storage/games";
import { useStored } from "../storage/use-stored";

const RECENT_GAMES = 20;

const read = async () => suggestLevel(await listGames(RECENT_GAMES));

export const useSuggestion = () => useStored(read).value;
