import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for a table, which gets `data-upright` while a column is too narrow for its heading. */
export function useUprightHeadings(headings: readonly string[]) {
  const ref = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    const table = ref.current;
    if (!table) return;
    const fit = () => {
      table.toggleAttribute("data-upright", false);
      const spans = [...table.querySelectorAll("thead span")];
      const cut = spans.some((span) => span.scrollWidth > span.clientWidth);
      table.toggleAttribute("data-upright", cut);
    };
    fit();
    addEventListener("resize", fit);
    document.fonts.addEventListener("loadingdone", fit);
    return () => {
      removeEventListener("resize", fit);
      document.fonts.removeEventListener("loadingdone", fit);
    };
  }, [JSON.stringify(headings)]);
  return ref;
}
