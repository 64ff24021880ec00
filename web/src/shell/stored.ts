import { type Signal, signal } from "@preact/signals";

/** A signal that outlives a reload. */
export function stored<T>(storage: Storage, name: string, initial: T): Signal<T> {
  const item = `priorlight.${name}`;
  const value = signal<T>(JSON.parse(storage.getItem(item) ?? "null") ?? initial);
  value.subscribe((latest) => storage.setItem(item, JSON.stringify(latest)));
  return value;
}
