import { signal } from "@preact/signals";
import { stored } from "../shell/stored.ts";

export const key = stored(sessionStorage, "key", "");

/** Set while calls wait for the user to give a key. */
export const keyRequest = signal<PromiseWithResolvers<void> | undefined>();

export function askForKey(): Promise<void> {
  keyRequest.value ??= Promise.withResolvers();
  return keyRequest.value.promise;
}

export function giveKey(given: string) {
  key.value = given;
  keyRequest.value?.resolve();
  keyRequest.value = undefined;
}
