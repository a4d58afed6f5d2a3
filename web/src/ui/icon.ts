import type { FunctionComponent, SVGAttributes } from "preact";

/** What `import Key from "~icons/game-icons/key"` gives: 1.2em square, in the colour of the text. */
export type Icon = FunctionComponent<SVGAttributes<SVGSVGElement>>;
