import type { Color, Command } from "../../../protocol/index.ts";
import type { GameStorage, Pending, Seat } from "./ports.ts";
import { newRequestId, newToken } from "./secrets.ts";

/**
 * A seat, and the commands from it that wait for the server, oldest first. Each change starts from what is
 * stored, so that two tabs never write over each other's commands. It goes on in memory if storage fails.
 */
export class Outbox {
  #seat: Seat | undefined;
  /** So that a command is not taken up again from a tab that has yet to hear its answer. */
  readonly #settled = new Set<string>();

  constructor(
    private readonly note: GameStorage["seat"],
    token: string | undefined,
  ) {
    this.#seat = note.read();
    if (token !== undefined && !this.#seat) this.#change((seat) => ({ ...seat, token }));
  }

  get seat(): Seat | undefined {
    return this.#seat;
  }

  get pending(): readonly Pending[] {
    return this.#seat?.pending ?? [];
  }

  /** Takes up what other tabs have stored. */
  refresh(): void {
    const ours = this.#seat;
    const stored = this.note.read();
    if (!stored || (ours?.color && ours.token !== stored.token)) return;
    const isNew = ({ id }: Pending) => !this.#settled.has(id) && !this.pending.some((own) => own.id === id);
    const pending = [...this.pending, ...stored.pending.filter(isNew)];
    this.#seat = { ...stored, color: ours?.color ?? stored.color, pending };
  }

  add(command: Command, seen: number, ply: number): void {
    this.#change((seat) => ({
      ...seat,
      pending: [...seat.pending, { id: newRequestId(), seen, ply, command }],
    }));
  }

  /** The server stored the command as event `seq`. Commands made on top of a move follow from that event. */
  confirm({ id, command }: Pending, seq: number): void {
    const follow = (later: Pending) =>
      command.type === "play" ? { ...later, seen: Math.max(later.seen, seq) } : later;
    this.#settled.add(id);
    this.#change((seat) => ({ ...seat, pending: seat.pending.filter((each) => each.id !== id).map(follow) }));
  }

  /** The server refused the command. Whatever was made on top of a refused move falls with it. */
  reject(refused: Pending): void {
    const falls = ({ id, ply, command }: Pending) =>
      id === refused.id ||
      (refused.command.type === "play" && ply > refused.ply && command.type !== "resign");
    for (const { id } of this.pending.filter(falls)) this.#settled.add(id);
    this.#change((seat) => ({ ...seat, pending: seat.pending.filter((each) => !falls(each)) }));
  }

  setColor(color: Color): void {
    this.#change((seat) => ({ ...seat, color }));
  }

  /** The server has said that `asked` holds no seat. Unless it has taken one since, or is about to, it is dropped. */
  disown(asked: Seat): void {
    this.refresh();
    const seat = this.#seat;
    if (seat?.token !== asked.token || seat.color !== asked.color || seat.pending.length > 0) return;
    this.#seat = undefined;
    this.note.clear();
  }

  #change(edit: (seat: Seat) => Seat): void {
    this.refresh();
    this.#seat = edit(this.#seat ?? { format: 1, token: newToken(), color: null, pending: [] });
    this.note.write(this.#seat);
  }
}
