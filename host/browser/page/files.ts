// Files in and out: downloads, the file chooser, and drops on the page.
import { attempt, byId, onClick } from "./dom.js";

type FileHandler = (files: File[]) => Promise<void>;

/** The input has no `accept`: an iPhone greys out files whose extension it does not know. */
export function onChosenFile(buttonId: string, inputId: string, handle: FileHandler): void {
  const input = byId<HTMLInputElement>(inputId);
  onClick(buttonId, () => input.click());
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // Or else the same file could not be chosen twice.
    input.value = "";
    if (files.length) void attempt(() => handle(files));
  });
}

export function onDroppedFile(handle: FileHandler): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  const highlight = (on: boolean): boolean => document.body.classList.toggle("dropping", on);
  document.addEventListener("dragover", (event) => {
    if (highlight(hasFiles(event))) event.preventDefault();
  });
  document.addEventListener("dragleave", () => highlight(false));
  document.addEventListener("drop", (event) => {
    highlight(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    void attempt(() => handle(files));
  });
}
