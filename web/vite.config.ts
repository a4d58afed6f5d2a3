import Icons from "unplugin-icons/vite";
import { defineConfig } from "vite";

/** An icon's SVG is valid JSX as it stands. Icons are decoration: the text beside them speaks. */
function iconComponent(svg: string): string {
  const element = svg.replace(/^<svg([^>]*)>/, '<svg$1 aria-hidden="true" data-icon {...props}>');
  return `export default (props) => ${element};`;
}

export default defineConfig({
  plugins: [Icons({ compiler: { extension: "jsx", compiler: iconComponent } })],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../src/casenight/server/client",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
