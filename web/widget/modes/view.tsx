import { Controls } from "../panel/Controls";
import { Players } from "../panel/Players";
import { text } from "../panel/text";
import { Mode } from "./mode";

/** A game to step through. */
export class ViewMode extends Mode {
  #tags: Record<string, string> = {};
  #result: string | undefined;

  protected begin() {
    const outcome = this.chess.getOutcome();
    this.#result = outcome ? text.result(outcome.result) : undefined;
    this.#tags = this.chess.getTags();
    this.goToPly(0);
  }

  protected present() {
    const { node, tree } = this;
    // A side that has yet to move shows the time of its first move.
    const next = tree[node.children[0] ?? -1];
    const clocked = [node, tree[node.parent ?? -1], next, tree[next?.children[0] ?? -1]];
    return {
      panel: (
        <>
          <Players tags={this.#tags} clocked={clocked} />
          {this.moveTree(this.#result)}
          <Controls>
            {this.flipButton()}
            {this.stepButtons("full")}
          </Controls>
        </>
      ),
    };
  }
}
