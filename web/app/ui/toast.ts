import { create } from "zustand";

const INFO_MS = 3500;

interface Toast {
  message: string;
  /** An error stays until it is closed. */
  tone: "info" | "error";
}

export const useToast = create<{ toast: Toast | null }>(() => ({ toast: null }));

let timer: ReturnType<typeof setTimeout> | undefined;

export function closeToast(): void {
  useToast.setState({ toast: null });
}

export function showToast(message: string, tone: Toast["tone"] = "info"): void {
  clearTimeout(timer);
  useToast.setState({ toast: { message, tone } });
  if (tone === "info") timer = setTimeout(closeToast, INFO_MS);
}
