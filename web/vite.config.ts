import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  // The Content-Security-Policy admits no data: addresses.
  build: {
    outDir: "../priorlight/workbench",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "LICENSES.md" },
  },
});
