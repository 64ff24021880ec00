import { KeyRound, Moon, Sun } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { key } from "../api/key.ts";
import { readerPath } from "../reader/state.ts";
import { counted } from "../ui/format.ts";
import { submitted } from "../ui/forms.ts";
import logo from "./logo.svg";
import { go } from "./place.ts";
import { status } from "./status.ts";
import { stored } from "./stored.ts";

export const SCREENS: Record<string, string> = {
  search: "Search",
  novelty: "Novelty",
  projects: "Projects",
  alerts: "Alerts",
  data: "Data",
};

/** Empty until the user chooses, so that the system's choice holds. */
const theme = stored(localStorage, "theme", "");

function ThemeButton() {
  const dark = theme.value ? theme.value === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const other = dark ? "light" : "dark";
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme.value;
  }, [theme.value]);
  return (
    <button type="button" class="icon" title={`Use the ${other} theme`} onClick={() => (theme.value = other)}>
      {dark ? <Sun /> : <Moon />}
    </button>
  );
}

function forgetKey() {
  sessionStorage.clear();
  history.replaceState({}, "");
  location.reload();
}

export function Header({ screen }: { screen: string }) {
  return (
    <header class="masthead">
      <span class="brand">
        <img src={logo} alt="" width={22} height={22} />
        priorlight
      </span>
      <nav aria-label="Screens">
        {Object.entries(SCREENS).map(([name, label]) => (
          <a key={name} href={`#/${name}`} aria-current={name === screen ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <form onSubmit={submitted(({ number = "" }) => go(readerPath(number.trim()), { reader: undefined }))}>
        <input
          name="number"
          aria-label="Open a document by number"
          placeholder="Open by number"
          autocomplete="off"
          required
        />
      </form>
      {status.value && (
        <a class="quiet" href="#/data">
          {counted(status.value.documents, "document")}
          {status.value.unfinished_jobs.length > 0 && ", indexing…"}
        </a>
      )}
      <a class="quiet" href="docs" target="_blank" rel="noopener">
        API
      </a>
      {key.value && (
        <button type="button" class="icon" title="Forget the API key" onClick={forgetKey}>
          <KeyRound />
        </button>
      )}
      <ThemeButton />
    </header>
  );
}
