import type { Quantity } from "../api/schema.d.ts";

const SYMBOLS: Record<string, string> = {
  meter: "m",
  kilogram: "kg",
  second: "s",
  kelvin: "K",
  ampere: "A",
  mole: "mol",
  candela: "cd",
  percent: "%",
  degree: "°",
  hertz: "Hz",
  newton: "N",
  pascal: "Pa",
  joule: "J",
  watt: "W",
  volt: "V",
  ohm: "Ω",
  siemens: "S",
  coulomb: "C",
  farad: "F",
  henry: "H",
  tesla: "T",
  decibel: "dB",
  delta_degC: "K",
};
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const raised = (power: string) => power.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(+digit)).replace("-", "⁻");

/** `kilogram / meter ** 3` as `kg/m³`. */
const symbol = (unit: string) =>
  unit
    .replace(/\w+/g, (name) => SYMBOLS[name] ?? name)
    .replace(/ \*\* (-?\d+)(?![.\d])/g, (_, power) => raised(power))
    .replaceAll(" * ", "·")
    .replaceAll(" / ", "/");

export function amount(value: number): string {
  const rounded = Number(value.toPrecision(6));
  if (rounded === 0 || (Math.abs(rounded) >= 1e-3 && Math.abs(rounded) < 1e6)) return String(rounded);
  const [digits, power] = rounded.toExponential().split("e");
  return `${digits}×10${raised(String(Number(power)))}`;
}

type Values = Omit<Quantity, "start" | "end">;

function interval({ low, high, low_strict, high_strict }: Values): string {
  if (low === null) return `${high_strict ? "<" : "≤"} ${amount(high ?? Infinity)}`;
  if (high === null) return `${low_strict ? ">" : "≥"} ${amount(low)}`;
  return low === high
    ? amount(low)
    : `${low_strict ? "> " : ""}${amount(low)} to ${high_strict ? "< " : ""}${amount(high)}`;
}

/** `thickness: 1×10⁻⁸ to 5×10⁻⁸ m` */
export function quantityText(quantity: Values): string {
  const { of, unit, basis, approximate } = quantity;
  return [of && `${of}:`, approximate && "about", interval(quantity), symbol(unit), basis && `by ${basis}`]
    .filter(Boolean)
    .join(" ");
}
