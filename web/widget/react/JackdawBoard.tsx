import { createElement, forwardRef, useEffect, useImperativeHandle, useLayoutEffect, useRef } from "react";
import type { CSSProperties, ForwardRefExoticComponent, RefAttributes } from "react";
import placeholderCss from "../public/jackdaw-board.css?inline";
import type { BoardAttributes, BoardEventDetails, JackdawBoardElement } from "../types.js";
import { Style } from "./Style.js";

type Handler<Type extends keyof BoardEventDetails> = ((detail: BoardEventDetails[Type]) => void) | undefined;

export type JackdawBoardProps = { [Name in keyof BoardAttributes]?: BoardAttributes[Name] | undefined } & {
  id?: string | undefined;
  className?: string | undefined;
  style?: CSSProperties | undefined;
  onReady?: Handler<"ready">;
  onMove?: Handler<"move">;
  onStep?: Handler<"step">;
  onGameEnd?: Handler<"gameend">;
  onSolved?: Handler<"solved">;
  onError?: Handler<"error">;
};

/** `<jackdaw-board>`. A server renders the bare tag, and the element's code loads once it is mounted. */
export const JackdawBoard: ForwardRefExoticComponent<JackdawBoardProps & RefAttributes<JackdawBoardElement>> =
  forwardRef(function JackdawBoard(props, ref) {
    const { onReady, onMove, onStep, onGameEnd, onSolved, onError, className, coordinates, ...attributes } =
      props;
    const elementRef = useRef<JackdawBoardElement>(null);
    useImperativeHandle(ref, () => elementRef.current as JackdawBoardElement, []);

    // A later effect would miss the events of the element's first drawing.
    useLayoutEffect(() => {
      const handlers = {
        ready: onReady,
        move: onMove,
        step: onStep,
        gameend: onGameEnd,
        solved: onSolved,
        error: onError,
      };
      const listening = new AbortController();
      for (const [type, handler] of Object.entries(handlers)) {
        const listener = (event: Event) => handler?.((event as CustomEvent<never>).detail);
        elementRef.current?.addEventListener(type, listener, { signal: listening.signal });
      }
      return () => listening.abort();
    }, [onReady, onMove, onStep, onGameEnd, onSolved, onError]);

    useEffect(() => {
      import("../jackdaw-board").catch((error: Error) => {
        elementRef.current?.dispatchEvent(new CustomEvent("error", { detail: { message: error.message } }));
      });
    }, []);

    return (
      <>
        <Style name="jackdaw-placeholder" css={placeholderCss} />
        {createElement("jackdaw-board", {
          ...attributes,
          class: className,
          coordinates: coordinates?.toString(),
          ref: elementRef,
        })}
      </>
    );
  });
