// Hands lines to a friend. Safari allows both ways only within the tap, so nothing is awaited first.

import type { Host } from "./api";

export async function share(text: string): ReturnType<Host["share"]> {
  // A desktop's share sheet seldom offers the clipboard, which is what is wanted there.
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ text });
      return "shared";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}
