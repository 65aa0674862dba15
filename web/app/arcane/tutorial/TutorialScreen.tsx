import { useState } from "react";
import { NewGameDialog } from "../../new-game/NewGameDialog";
import { Header } from "../../play/parts/Header";
import { text } from "../../text";
import { Page } from "../../ui/Page";
import { RulesButton } from "../rules/RulesButton";
import { ArcaneTable } from "../table/ArcaneTable";
import { LESSONS } from "./lessons";
import { tutorialText as words } from "./text";
import "./tutorial.css";
import { useLesson } from "./use-lesson";

const PLAYERS = {
  white: { name: text.game.you, present: true },
  black: { name: text.colors.black, present: false },
};

export function TutorialScreen() {
  const [wanted, setWanted] = useState(LESSONS[0]);
  const [attempt, setAttempt] = useState(0);
  const [viewedPly, setViewedPly] = useState<number | null>(null);
  const [starting, setStarting] = useState(false);
  const { progress, failed, act } = useLesson(wanted, attempt);
  const begin = (lesson: typeof wanted) => {
    setWanted(lesson);
    setAttempt(attempt + 1);
    setViewedPly(null);
  };

  if (failed) {
    return (
      <Page title={words.name}>
        <p className="card row" role="alert">
          <span className="grow">{text.errors.rules}</span>
          <button className="button primary" onClick={() => begin(wanted)}>
            {text.common.retry}
          </button>
        </p>
      </Page>
    );
  }
  if (!progress) return null;

  const { lesson, view, missed } = progress;
  const number = LESSONS.indexOf(lesson) + 1;
  const next = LESSONS[number];
  const step = lesson.steps[progress.step];
  return (
    <ArcaneTable
      className="tutorial"
      view={view}
      sides={["white"]}
      paused={!step}
      orientation="white"
      onAction={act}
      players={PLAYERS}
      clock={null}
      draftDeadline={null}
      viewedPly={viewedPly}
      onView={setViewedPly}
      resetKey={attempt}
      header={
        <>
          <Header status={words.title(lesson.title, number, LESSONS.length)} name={words.name}>
            <RulesButton rules={view.rules} />
          </Header>
          <p className="lesson" role="status" data-done={!step}>
            <span>
              {missed && <strong>{words.notThat} </strong>}
              {(step?.task ?? lesson.moral)(view.rules)}
            </span>
          </p>
        </>
      }
      actions={
        <div className="button-row">
          <button className="button" onClick={() => begin(lesson)}>
            {words.again}
          </button>
          <button
            className={step ? "button" : "button primary"}
            onClick={() => (next ? begin(next) : setStarting(true))}
          >
            {!next ? words.play : step ? words.skip : words.next}
          </button>
        </div>
      }
    >
      {starting && <NewGameDialog opponent="computer" arcane onClose={() => setStarting(false)} />}
    </ArcaneTable>
  );
}
