import type { DateMark, Verdict } from "../api/schema.d.ts";

/** Each has a sign, so that colour alone never tells it. */
export const VERDICTS: Record<Verdict, { sign: string; text: string }> = {
  disclosed: { sign: "●", text: "Disclosed" },
  partly_disclosed: { sign: "◐", text: "Partly disclosed" },
  not_disclosed: { sign: "○", text: "Not disclosed" },
};

export const DATE_MARKS: Record<DateMark, string> = {
  before_priority: "published before the priority date",
  before_filing: "published before filing",
  filed_earlier: "only filed earlier",
  later: "later than the patent",
  undated: "undated",
};
