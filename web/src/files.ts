import type { Action } from "./protocol";

export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function chooseFile(use: (file: File) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

export function readUpload(file: File): Promise<Action> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => resolve({ name: "upload", text: file.name, data: String(reader.result).split(",")[1] });
    reader.readAsDataURL(file);
  });
}

/** It goes by a selection, since a page on a local network has no clipboard API. */
export function copyText(text: string): boolean {
  const field = document.createElement("textarea");
  field.value = text;
  field.readOnly = true;
  field.className = "unseen";
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}
