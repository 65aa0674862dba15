import type { AnalysisLine, MoveInput } from "jackdaw-chess";
import { EngineLines } from "../../board/EngineLines";
import { EvalBar } from "../../board/EvalBar";
import { Controls } from "../panel/Controls";
import { Status } from "../panel/Status";
import { text } from "../panel/text";
import { Mode } from "./mode";

/** A glance, so that every board in sight soon has its turn on the one worker, and then a longer look. */
const PASSES_MS = [250, 5000];
const MAX_DEPTH = 24;

interface Findings {
  /** The position and the number of lines that they are for. */
  question: string;
  lines: AnalysisLine[];
  passesDone: number;
}

/** Free moves, with the engine's lines. */
export class AnalysisMode extends Mode {
  #findings: Findings = { question: "", lines: [], passesDone: 0 };

  get #current(): Findings {
    const question = `${this.chess.getFEN()} ${this.options.lines}`;
    if (question !== this.#findings.question) this.#findings = { question, lines: [], passesDone: 0 };
    return this.#findings;
  }

  protected begin() {
    this.goToPly(0);
  }

  override move(input: MoveInput) {
    this.#explore([input]);
  }

  protected override async work(signal: AbortSignal) {
    const findings = this.#current;
    for (const ms of PASSES_MS.slice(findings.passesDone)) {
      for await (const line of this.chess.analyze({
        lines: this.options.lines,
        depth: MAX_DEPTH,
        ms,
        signal,
      })) {
        if (line.depth < (findings.lines[line.rank - 1]?.depth ?? 0)) continue;
        findings.lines[line.rank - 1] = line;
        this.stage.redraw();
      }
      if (signal.aborted) return;
      findings.passesDone++;
    }
  }

  #explore(inputs: MoveInput[]): void {
    for (const input of inputs) {
      const move = this.chess.explore(input);
      if (move) this.reportMove(move, "user");
    }
    this.edited();
  }

  #engine(lines: AnalysisLine[]) {
    const { node, turn } = this;
    const isNewNumber = node.id !== 0 && turn === "white";
    return (
      <div className="engine" part="engine">
        <EvalBar
          score={lines[0] ?? null}
          orientation={this.options.orientation ?? this.options.side ?? "white"}
          label={text.analysis.evaluation}
        />
        <EngineLines
          lines={lines}
          rows={this.options.lines}
          moveNumber={node.moveNumber + (isNewNumber ? 1 : 0)}
          turn={turn}
          label={text.analysis.lines}
          onSelect={(line, count) => this.#explore(line.uci.slice(0, count))}
        />
      </div>
    );
  }

  protected present() {
    const { lines } = this.#current;
    const play = this.legalMoves();
    const best = lines[0]?.uci[0] && this.chess.previewMove(lines[0].uci[0]);
    const bestArrow = best ? [{ from: best.from, to: best.to, color: "blue" as const, weight: 0.8 }] : [];
    return {
      play,
      arrows: [...this.node.arrows, ...bestArrow],
      panel: (
        <>
          {play.moves.length > 0 ? (
            this.#engine(lines)
          ) : (
            <Status headline={text.endings[this.chess.getStatus()]} />
          )}
          {this.moveTree()}
          <Controls>
            {this.flipButton()}
            {this.stepButtons("full")}
          </Controls>
        </>
      ),
    };
  }
}
