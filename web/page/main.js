// Starts the program, and says why if it cannot be started.

import { fail, fetchModule, raiseCurtain } from './curtain.js';
import { Frames } from './frames.js';
import { listen } from './input.js';

/** Below this width or height in CSS pixels, the side panel would crowd out the game. */
const SMALL = { width: 760, height: 500 };

/** Marks an entry of the browser's history whose link has been followed. */
const FOLLOWED = 'followed';

/** The page's address. On a return to it, it has no parameters, because what was saved since is worth more. */
function address() {
  const isReturn = ['reload', 'back_forward'].includes(performance.getEntriesByType('navigation')[0]?.type);
  return isReturn && history.state === FOLLOWED && hasSavedData() ? location.href.split(/[?#]/)[0] : location.href;
}

function hasSavedData() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith('celltower/'));
  } catch {
    return false;
  }
}

async function start() {
  // The bindings are in syntax that an old browser may not know, so they too load under the guard.
  const [bindings, module] = await Promise.all([import('./celltower.js'), fetchModule()]);
  await bindings.default({ module_or_path: module });

  const board = document.getElementById('board');
  const frames = new Frames(board, bindings.openSurface, raiseCurtain);
  const surface = await frames.openSurface();
  const isSmall = innerWidth < SMALL.width || innerHeight < SMALL.height;
  const program = new bindings.WebApp(surface, address(), matchMedia('(pointer: coarse)').matches, isSmall);
  // Neither of these is saved.
  if (!program.isEmbedded && !program.isTalk) history.replaceState(FOLLOWED, '');
  frames.run(program);
  listen(board, frames, program.isEmbedded);
}

addEventListener('hashchange', () => {
  history.replaceState(null, '');
  location.reload();
});
start().catch(fail);
