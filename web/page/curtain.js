// What covers the page while the program loads, and when it cannot go on.

const curtain = document.getElementById('curtain');

const asked = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`).getAll('lang').reverse();
const languages = [...asked, ...navigator.languages].map((language) => language.slice(0, 2));
document.documentElement.lang = languages.find((language) => ['en', 'de'].includes(language)) ?? 'en';

/** A failure for which the page has words, in the element with the id `words`. */
export class Refusal extends Error {
  constructor(words, cause = '') {
    super(String(cause));
    this.words = words;
  }
}

/** The program is stored packed, so that it travels packed whatever the server can do. */
export async function fetchModule() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) throw new Refusal('too-old');
  let bytes;
  try {
    const file = await download(new URL('celltower.wasm.gz', import.meta.url));
    // Some servers declare the packing, and then the browser has undone it.
    const isPacked = new Uint8Array(await file.slice(0, 1).arrayBuffer())[0] === 0x1f;
    const stream = isPacked ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file.stream();
    bytes = await new Response(stream).arrayBuffer();
  } catch (error) {
    throw new Refusal('not-loaded', error);
  }
  return WebAssembly.compile(bytes).catch((error) => Promise.reject(new Refusal('too-old', error)));
}

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const bar = Object.assign(curtain.querySelector('progress'), { value: 0, max: curtain.dataset.downloadSize });
  const [reader, chunks] = [response.body.getReader(), []];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    bar.value += next.value.length;
  }
  return new Blob(chunks);
}

export function raiseCurtain() {
  curtain.hidden = true;
}

export function fail(error) {
  if (!(error instanceof Refusal)) console.error(error);
  document.getElementById('loading').hidden = true;
  document.getElementById(error.words ?? 'stopped').hidden = false;
  document.getElementById('cause').textContent = error.message;
  curtain.hidden = false;
}
