// The browser's file picker and downloads.

/** @param {(file: File) => void} take */
export function pickFile(take) {
  const picker = document.getElementById('picker');
  // Or picking the same file again would be no change.
  picker.value = '';
  picker.onchange = () => picker.files[0] && take(picker.files[0]);
  picker.click();
}

/** Called from src/storage/browser.rs. */
export function download(name, bytes) {
  /** Nothing tells when the browser has finished with the bytes. */
  const KEPT_FOR = 60_000;

  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}
