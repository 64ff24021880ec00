import { defineConfig, type UserConfig } from "vite";

const extension: UserConfig = {
  root: "src",
  publicDir: "../public",
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    modulePreload: false,
    rolldownOptions: {
      input: ["src/background.ts", "src/panel.html", "src/options.html"],
      output: { entryFileNames: "[name].js" },
    },
  },
};

// A script that is put into a page cannot be a module, so it is built apart.
const page: UserConfig = {
  publicDir: false,
  build: {
    emptyOutDir: false,
    lib: { entry: "src/page/main.ts", formats: ["iife"], name: "priorlight", fileName: () => "page.js" },
  },
};

export default defineConfig(({ mode }) => (mode === "page" ? page : extension));
