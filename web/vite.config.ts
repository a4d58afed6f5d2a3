import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Icons from "unplugin-icons/vite";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import AUTHORS from "./licences/game-icons.json" with { type: "json" };

/** An icon's SVG is valid JSX as it stands. Icons are decoration: the text beside them speaks. */
function iconComponent(svg: string): string {
  const element = svg.replace(/^<svg([^>]*)>/, '<svg$1 aria-hidden="true" data-icon {...props}>');
  return `export default (props) => ${element};`;
}

const LICENCES = "licences.txt";

/** Vite lists the packages that it bundles. Icons come in as virtual modules, which it misses. */
const iconLicences: Plugin = {
  name: "icon-licences",
  writeBundle({ dir = "" }) {
    for (const set of ["lucide", "game-icons"]) {
      const text = readFileSync(new URL(`licences/${set}.txt`, import.meta.url), "utf-8");
      appendFileSync(join(dir, LICENCES), `\n## ${set}\n\n${text}`);
    }
    for (const [author, icons] of Object.entries(AUTHORS)) {
      appendFileSync(join(dir, LICENCES), `\nIcons made by ${author}: ${icons.join(", ")}.\n`);
    }
  },
};

/** What the service worker keeps: the page, and all that it loads to show the companion. */
const companionFiles = new Set(["index.html", "icon.svg", "manifest.webmanifest"]);

const listCompanionFiles: Plugin = {
  name: "list-companion-files",
  writeBundle(_, bundle) {
    function add(name: string) {
      const chunk = bundle[name];
      if (chunk?.type !== "chunk" || companionFiles.has(name)) return;
      for (const file of [name, ...(chunk.viteMetadata?.importedCss ?? [])])
        companionFiles.add(file);
      chunk.imports.forEach(add);
    }
    for (const [name, file] of Object.entries(bundle)) {
      if (name.endsWith(".woff2")) companionFiles.add(name);
      if (file.type === "chunk" && (file.isEntry || file.name === "Companion")) add(name);
    }
  },
};

const serviceWorker = VitePWA({
  strategies: "injectManifest",
  srcDir: "service-worker",
  filename: "sw.ts",
  // The pages that need it register it, and the manifest is a file in public/.
  injectRegister: false,
  manifest: false,
  injectManifest: {
    rollupFormat: "iife",
    globPatterns: ["**/*"],
    manifestTransforms: [(all) => ({ manifest: all.filter(({ url }) => companionFiles.has(url)) })],
  },
});

export default defineConfig({
  plugins: [
    Icons({ compiler: { extension: "jsx", compiler: iconComponent } }),
    iconLicences,
    listCompanionFiles,
    serviceWorker,
  ],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../src/casenight/server/client",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: LICENCES },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
