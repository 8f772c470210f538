/** How long a browser has to start reading the file. */
const KEPT_MS = 60_000;

export function offerDownload(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
