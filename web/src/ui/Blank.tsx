import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

/** Stands where there is nothing to show yet, and says what to do. */
export function Blank({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ComponentChildren;
}) {
  return (
    <div class="blank">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  );
}
