// The clipboard. Browsers withhold it from plain HTTP, from most frames, and when the user says no.
// A dialog then lets the user do by hand what the page may not.

const dialog = document.getElementById('clipboard');
const field = document.getElementById('clipboard-text');

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    ask('copy-by-hand', text);
  }
}

/** @param {(text: string) => void} take */
export async function paste(take) {
  try {
    take(await navigator.clipboard.readText());
  } catch {
    ask('paste-by-hand', '');
    field.onpaste = (event) => {
      dialog.close();
      event.stopPropagation();
      take(event.clipboardData.getData('text/plain'));
    };
  }
}

function ask(request, text) {
  for (const id of ['copy-by-hand', 'paste-by-hand']) document.getElementById(id).hidden = id !== request;
  Object.assign(field, { value: text, readOnly: request === 'copy-by-hand', onpaste: null });
  if (!dialog.open) dialog.showModal();
  field.select();
}
