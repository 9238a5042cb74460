// Hands a person a file.

/** Long enough for a browser that asks before it downloads. */
const DOWNLOAD_LIFETIME_MS = 60_000;
const MS_PER_MINUTE = 60_000;

/** Gives its name, which has the local date and time after the stem. */
export function download(content: BlobPart, stem: string, extension: string): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * MS_PER_MINUTE);
  const link = document.createElement("a");
  link.download = `${stem}-${local.toISOString().replace(/T(..):(..).*/, "-$1$2")}.${extension}`;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
  return link.download;
}
