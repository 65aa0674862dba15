import type { Color, GameEvent, GameState, Offer, Outcome } from "../../protocol/index.ts";
import { UnreadableLog, type Entry, type Seats } from "./entry.ts";
import { createRules, type Rules } from "./rules.ts";
import { COLORS, opposite } from "./seats.ts";
import { Timing } from "./timing.ts";

type EventOf<Type> = Extract<GameEvent, { type: Type }>;
type Offers = Record<Offer, EventOf<"offered"> | null>;

const noOffers = (): Offers => ({ draw: null, takeback: null, rematch: null });

/** The fold over a game's log. It knows no socket, store or wall clock, so the same log always gives the same game. */
export class Game {
  readonly entries: Entry[] = [];
  readonly seats: Seats = {};
  readonly timing: Timing | null;
  phase: GameState["phase"] = "waiting";
  underway = false;
  offers = noOffers();
  readonly offersMade = { white: 0, black: 0 };
  readonly lastActedAt = { white: 0, black: 0 };
  /** The last event that changed the position. */
  positionSeq = 0;
  updatedAt = 0;
  endedAt = 0;
  next: string | null = null;
  #claimed = false;

  private constructor(
    readonly created: EventOf<"created">,
    readonly rules: Rules,
  ) {
    this.timing = created.control && new Timing(rules, created.control);
  }

  static async replay(entries: readonly Entry[]): Promise<Game> {
    const first = entries[0]?.event;
    if (first?.type !== "created") throw new UnreadableLog("The log does not begin with the game's creation");
    const game = new Game(first, await createRules(first.start));
    try {
      for (const entry of entries) game.apply(entry);
    } catch (error) {
      game.dispose();
      throw error;
    }
    return game;
  }

  get seq(): number {
    return this.entries.length;
  }

  get isOver(): boolean {
    return this.phase === "finished" || this.phase === "aborted";
  }

  get freeSeat(): Color | null {
    return this.phase === "waiting" ? (COLORS.find((color) => !this.seats[color]) ?? null) : null;
  }

  /** The timing, while anyone's time can run out. */
  get liveTiming(): Timing | null {
    return this.underway && !this.isOver ? this.timing : null;
  }

  seatOf(holder: string | null): Color | null {
    return COLORS.find((color) => this.seats[color] === holder) ?? null;
  }

  /** The event that a seat's request has already made. */
  eventFor(seat: Color, request: string): GameEvent | undefined {
    return this.entries.findLast(({ event }) => event.request === request && actorOf(event) === seat)?.event;
  }

  apply(entry: Entry): void {
    const { event } = entry;
    if (event.seq !== this.seq + 1) throw new UnreadableLog(`Event ${this.seq + 1} is missing`);
    Object.assign(this.seats, entry.seats);
    this.#fold(event);
    if (!this.isOver && this.rules.getOutcome()) this.#end("finished", event.at);
    const actor = actorOf(event);
    if (actor && event.request) this.lastActedAt[actor] = event.at;
    this.updatedAt = event.at;
    this.entries.push(entry);
  }

  state(): GameState {
    const { rules, offers } = this;
    const outcome = rules.getOutcome() as Outcome | null;
    return {
      seq: this.seq,
      updatedAt: this.updatedAt,
      start: this.created.start,
      control: this.created.control,
      phase: this.phase,
      freeSeat: this.freeSeat,
      underway: this.underway,
      turn: rules.getTurn(),
      plies: rules.getPly(),
      position: rules.getPosition(),
      clock: this.timing?.read() ?? null,
      draftUntil: this.liveTiming?.draftUntil ?? null,
      offers: {
        draw: offers.draw?.by ?? null,
        takeback: offers.takeback?.by ?? null,
        rematch: offers.rematch?.by ?? null,
      },
      outcome: outcome && this.#claimed ? { ...outcome, reason: "abandonment" } : outcome,
      next: this.next,
    };
  }

  dispose(): void {
    this.rules.dispose();
  }

  #fold(event: GameEvent): void {
    switch (event.type) {
      case "created":
      case "joined":
        if (!this.freeSeat) this.phase = "playing";
        return;
      case "played":
        return this.#play(event);
      case "offered":
        this.offers[event.offer] = event;
        this.offersMade[event.by]++;
        return;
      case "declined":
        this.offers[event.offer] = null;
        return;
      case "took-back":
        return this.#takeBack(event);
      case "drew":
        return void this.rules.agreeDraw();
      case "resigned":
        return void this.rules.resign(event.by);
      case "claimed":
        return this.#claim(event);
      case "flagged":
        return void this.rules.flag(event.side);
      case "aborted":
        return this.#end("aborted", event.at);
      case "rematched":
        this.offers = noOffers();
        this.next = event.next;
        return;
      case "outage":
        return this.timing?.standStill(event.from, event.to);
    }
  }

  #play({ seq, at, by, action, lagMs }: EventOf<"played">): void {
    if (!this.rules.play(action)) throw new UnreadableLog(`Event ${seq}: ${this.rules.getLastError()}`);
    this.positionSeq = seq;
    // A draft answers no offer: it is forced, and the same side has yet to move.
    if (this.rules.getTurn() !== by) {
      this.offers.takeback = null;
      if (this.offers.draw?.by !== by) this.offers.draw = null;
    }
    if (this.underway) {
      this.timing?.press(by, at, lagMs);
    } else if (by === "black") {
      this.underway = true;
      this.timing?.start(at);
    }
  }

  #claim({ by, result }: EventOf<"claimed">): void {
    this.#claimed = true;
    // As on time, a side that cannot mate gets only a draw.
    if (result === "win") this.rules.flag(opposite(by));
    else this.rules.agreeDraw();
    this.rules.setTag("Termination", "abandoned");
  }

  #takeBack({ seq, at, keep }: EventOf<"took-back">): void {
    while (this.rules.getPly() > keep) this.rules.undo();
    this.positionSeq = seq;
    this.offers = noOffers();
    this.liveTiming?.start(at);
  }

  #end(phase: "finished" | "aborted", at: number): void {
    this.phase = phase;
    this.endedAt = at;
    this.offers = noOffers();
    this.timing?.stop(at);
  }
}

function actorOf(event: GameEvent): Color | null {
  return "by" in event ? event.by : null;
}
