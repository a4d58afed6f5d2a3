import "@fontsource/special-elite/index.css";
import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "./ui/base.css";
import { render } from "preact";
import { App } from "./shell/App";
import { dropStrayTaps } from "./ui/doubleTap";

dropStrayTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
