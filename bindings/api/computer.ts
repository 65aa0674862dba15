import { loadBuiltInBook, loadOpeningNames, parse } from "../rules/module.js";
import type { BookHandle } from "../rules/types.js";
import { TOP_LEVEL } from "../search/levels.js";
import type { SearchResult } from "../search/types.js";
import {
  asBytes,
  checkBoolean,
  checkNumber,
  checkObject,
  isWhite,
  MAX_FILE_BYTES,
  mustBe,
  overFileLimit,
} from "./arguments.js";
import { checkLimits, checkOpponent, SearchTask, type SearchLimits } from "./search-task.js";
import type { Session } from "./session.js";
import type { Chess, ComputerMoveOptions, Move } from "./types.js";

const HINT_MS = 500;
const DRAW_OFFER_LIMITS = { depth: 12, ms: 300 };
const MATE_CENTIPAWNS = 100_000;

/** For the side to move. */
function centipawnsOf({ lines: [best] }: SearchResult): number {
  return best?.centipawns ?? Math.sign(best?.mate ?? 0) * MATE_CENTIPAWNS;
}

/** The methods that consult the book and the search for one answer. */
export function computerMethods(session: Session) {
  const loadBook = (): Promise<BookHandle> =>
    session.hasOwnBook ? Promise.resolve(session.book) : loadBuiltInBook();
  const hasMoves = () => parse(session.game.legalMoves()).length > 0;

  function describe(uci: string): Move {
    const [move] = parse(session.game.preview(uci));
    if (!move) throw new Error(`The engine answered with "${uci}", which is not a legal move`);
    return move;
  }

  async function think<T>(
    signal: AbortSignal | undefined,
    work: (task: SearchTask) => Promise<T>,
  ): Promise<T> {
    const task = new SearchTask(session, signal);
    try {
      return await work(task);
    } finally {
      task.end();
    }
  }

  function searchMove(task: SearchTask, limits: SearchLimits): Promise<Move> {
    return task.search(limits, { purpose: "move" }, ({ bestMove }) => describe(bestMove));
  }

  async function getComputerMove(options: ComputerMoveOptions = {}): Promise<Move | null> {
    const { signal, book = true } = checkObject("The options", options);
    const limits = checkOpponent(options);
    checkBoolean("book", book);
    if (!hasMoves()) return null;

    return think(signal, (task) => {
      if (!book) return searchMove(task, limits);
      return task.whenReady(loadBook, (opened) => {
        const uci = opened.pick(session.game, limits.level ?? TOP_LEVEL, limits.seed);
        return uci === "" ? searchMove(task, limits) : describe(uci);
      });
    });
  }

  return {
    loadBook(book) {
      const bytes = asBytes(book);
      if (!bytes) return session.report(mustBe("The book", "a Uint8Array or an ArrayBuffer", book));
      if (bytes.length > MAX_FILE_BYTES) return session.report(overFileLimit("The book"));
      const loaded = session.report(session.book.load(bytes));
      session.hasOwnBook ||= loaded;
      return loaded;
    },
    getBookMoves: async () => parse((await loadBook()).moves(session.game)),
    getOpening: async () => parse((await loadOpeningNames()).opening(session.game)),
    async getTheoryPlies() {
      const [names, book] = await Promise.all([loadOpeningNames(), loadBook()]);
      return names.theoryPlies(session.game, book);
    },
    getComputerMove,
    async getBestMove(white, depth) {
      checkLimits({ depth: checkNumber("The depth", depth) });
      if (checkBoolean("white", white) !== session.game.whiteToMove()) {
        throw new Error(`It is not ${white ? "White" : "Black"}'s turn`);
      }
      return (await getComputerMove({ depth }))?.uci ?? "";
    },
    async getHint(options = {}) {
      const { ms = HINT_MS, signal } = checkObject("The options", options);
      const limits = checkLimits({ ms });
      return hasMoves() ? think(signal, (task) => searchMove(task, limits)) : null;
    },
    async acceptsDraw(side, options = {}) {
      const white = isWhite(side);
      const { signal } = checkObject("The options", options);
      if (!hasMoves()) return false;
      return think(signal, (task) =>
        task.search(DRAW_OFFER_LIMITS, { purpose: "move" }, (result) => {
          const sign = white === session.game.whiteToMove() ? 1 : -1;
          return session.game.acceptsDraw(white, sign * centipawnsOf(result));
        }),
      );
    },
  } satisfies Partial<Chess>;
}
