/** A board starts to load a little before it is scrolled to. */
const MARGIN = "200px";

/** Reports whenever an element comes into sight or leaves it, until the signal aborts. */
export function watchSight(element: Element, report: (inSight: boolean) => void, signal: AbortSignal): void {
  let intersects = false;
  const update = () => report(intersects && !document.hidden);
  const observer = new IntersectionObserver(
    (entries) => {
      intersects = entries.at(-1)?.isIntersecting ?? false;
      update();
    },
    { rootMargin: MARGIN },
  );
  observer.observe(element);
  document.addEventListener("visibilitychange", update, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}
