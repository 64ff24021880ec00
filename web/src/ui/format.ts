export const count = (number: number) => number.toLocaleString("en");

export const counted = (number: number, noun: string, plural = `${noun}s`) =>
  `${count(number)} ${number === 1 ? noun : plural}`;

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export const moment = (time: string) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** `technical_field` as `Technical field`. */
export const label = (name: string) =>
  name.replaceAll("_", " ").replace(/^(ipc|cpc|id\b|.)/, (start) => start.toUpperCase());

/** The IPC writes the titles of subclasses in capitals. */
export const classTitle = (title?: string | null) =>
  title && /^\P{Ll}{6}/u.test(title) ? title.charAt(0) + title.slice(1).toLowerCase() : title;
