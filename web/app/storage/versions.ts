// A game that the library has already is stored again only if it brings annotations that would otherwise be lost.
import type { Chess, GameTree, NodeId, TreeNode } from "jackdaw-chess";
import { nanoid } from "nanoid";
import { withChess } from "../game/with-chess";
import type { ImportedGame } from "./entry";
import { addImported, listImported, readAllImported } from "./imported";
import { listPlayed } from "./played";
import { notationOf } from "./record";
import { readStudy } from "./studies";

const NOTES = ["commentBefore", "comment", "nags", "arrows", "circles", "clockMs", "evaluation"] as const;

/** Programs break a comment's lines in different places. */
const spelling = (note: unknown) => JSON.stringify(typeof note === "string" ? note.split(/\s+/) : note);

export const notesOf = (node: TreeNode): string[] =>
  NOTES.flatMap((name) => [node[name] || []].flat().map((note) => name + spelling(note)));

/** A further version's id is the game's, a tilde, and whatever sets it apart. */
export const originalId = (id: string): string => id.replace(/~.*/, "");

/** Whether `ours` has every move and note of `theirs`. */
function covers(ours: GameTree, theirs: GameTree): boolean {
  const pairs: [NodeId | undefined, NodeId][] = [[0, 0]];
  for (const [ourId = -1, theirId] of pairs) {
    const [our, their] = [ours[ourId], theirs[theirId]];
    if (!our || !their || !notesOf(their).every((note) => notesOf(our).includes(note))) return false;
    for (const child of their.children)
      pairs.push([our.children.find((id) => ours[id]?.uci === theirs[child]?.uci), child]);
  }
  return true;
}

/** The id of the version that holds all of `pgn`, as it is stored or as the user has annotated it. */
async function findHolder(chess: Chess, pgn: string, versions: [id: string, pgn: string][]) {
  const same = versions.find(([, stored]) => stored === pgn);
  if (same) return same[0];
  const treeOf = (source: string) => (chess.salvagePGN(source) ? chess.getTree() : {});
  const tree = treeOf(pgn);
  for (const [id, stored] of versions) {
    if (covers(treeOf(stored), tree)) return id;
    const study = await readStudy(id).catch(() => undefined);
    if (study && covers(treeOf(study.pgn), tree)) return id;
  }
  return undefined;
}

export interface Shelved {
  /** Where the game is to be found now. */
  id: string;
  as: "new" | "version" | "duplicate";
}

/** Returns what adds games to the library, and says what became of each. */
export async function openShelf(): Promise<(games: ImportedGame[]) => Promise<Shelved[]>> {
  const played = new Map((await listPlayed()).map(({ entry, record }) => [entry.id, record]));
  const further = new Map<string, string[]>();
  const idsOf = (id: string) => further.get(id) ?? [id];
  const noteVersion = (id: string) => further.set(originalId(id), [...idsOf(originalId(id)), id]);
  for (const { id } of (await listImported()).entries) if (id !== originalId(id)) noteVersion(id);

  return async (games) => {
    const added = new Set(await addImported(games.filter(({ entry }) => !played.has(entry.id))));
    const wanted = games.flatMap((game) => (added.has(game) ? [] : idsOf(game.entry.id)));
    const texts = new Map((await readAllImported(wanted)).map(({ entry, pgn }) => [entry.id, pgn]));
    const versions: ImportedGame[] = [];

    const shelve = async (chess: Chess, { entry, pgn }: ImportedGame): Promise<Shelved> => {
      const record = played.get(entry.id);
      if (record) texts.set(record.id, notationOf(record));
      const ids = [...(record ? [record.id] : []), ...idsOf(entry.id)].filter((id) => texts.has(id));
      const holder = await findHolder(
        chess,
        pgn,
        ids.map((id) => [id, texts.get(id) ?? ""]),
      );
      if (holder) return { id: holder, as: "duplicate" };
      const id = `${entry.id}~${nanoid()}`;
      noteVersion(id);
      texts.set(id, pgn);
      versions.push({ entry: { ...entry, id }, pgn });
      return { id, as: "version" };
    };
    const shelved: Shelved[] = [];
    await withChess(async (chess) => {
      for (const game of games)
        shelved.push(added.has(game) ? { id: game.entry.id, as: "new" } : await shelve(chess, game));
    });
    if (versions.length > 0) await addImported(versions);
    return shelved;
  };
}
