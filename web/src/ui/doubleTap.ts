const CONTROL = "button, a, label, summary";
/** Keys that are meant to be tapped in a quick run, each in the place of the one before. */
const QUICK = "[data-quick-taps] *";

/**
 * The first tap of a double tap often puts something else under the finger: "End turn", a sheet's
 * backdrop, the next question's keys. The second was not meant for that, so it is dropped.
 */
export function dropStrayTaps(): void {
  let first: { control: Element; box: DOMRect; quick: boolean } | null = null;

  function onClick(event: MouseEvent) {
    const { detail: taps, clientX: x, clientY: y, target } = event;
    const control = target instanceof Element ? target.closest(CONTROL) : null;
    const quick = Boolean(control?.matches(QUICK));
    if (taps === 1) first = control && { control, box: control.getBoundingClientRect(), quick };
    if (taps < 2 || !first || control === first.control || (quick && first.quick)) return;
    const { left, right, top, bottom } = first.box;
    if (left < x && x < right && top < y && y < bottom) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  addEventListener("click", onClick, { capture: true });
}
