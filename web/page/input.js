// Passes the DOM's events on to the program, which reads them in src/shell/web/input.rs.

import { offerOutline } from './outline.js';
import { listenToTyping } from './typing.js';

/**
 * An embedded board leaves the wheel, swipes and keys to the page around it until it is engaged:
 * from a click, a tap or Enter until Esc or a click elsewhere.
 *
 * @param {HTMLElement} board
 * @param {import('./frames.js').Frames} frames
 * @param {boolean} isEmbedded
 */
export function listen(board, frames, isEmbedded) {
  const isEngaged = () => board.classList.contains('engaged');
  const engage = () => {
    board.classList.add('engaged');
    if (!board.contains(document.activeElement)) board.focus({ preventScroll: true });
  };
  const release = () => isEmbedded && board.classList.remove('engaged');
  board.classList.toggle('embedded', isEmbedded);
  // Within another page, taking the focus unasked would take it from the reader.
  if (!isEmbedded) window === top ? engage() : board.classList.add('engaged');

  const send = (event, { altKey, ctrlKey, shiftKey, metaKey } = {}) => {
    if (altKey !== undefined) frames.send({ type: 'modifiers', alt: altKey, ctrl: ctrlKey, shift: shiftKey, meta: metaKey });
    return frames.send(event);
  };
  const on = (target, name, handle) => target.addEventListener(name, handle, { passive: false });

  // Fingers that came down before the board was engaged. They may be scrolling, so only their taps count.
  const passing = new Set();
  // The press that engages the board works a button, but draws no cell.
  const wouldDraw = (event) => frames.call((program) => program.hasCellAt(event.clientX, event.clientY));
  let isMouseMuted = false;
  for (const phase of ['down', 'move', 'up', 'cancel']) {
    on(board, `pointer${phase}`, (event) => {
      const isFinger = event.pointerType === 'touch';
      const finger = (phase, at) => ({ type: 'finger', id: event.pointerId >>> 0, phase, x: at.clientX, y: at.clientY });
      if (isFinger && phase === 'down' && !isEngaged()) passing.add(event.pointerId);
      if (passing.has(event.pointerId)) {
        if (phase === 'up' || phase === 'cancel') passing.delete(event.pointerId);
        if (phase !== 'up') return;
        engage();
        if (wouldDraw(event)) return;
        send(finger('down', event));
      } else if (phase === 'down') {
        isMouseMuted = !isEngaged() && wouldDraw(event);
        engage();
        board.setPointerCapture(event.pointerId);
      }
      const buttons = isMouseMuted ? 0 : event.buttons & 7;
      const steps = event.getCoalescedEvents?.() ?? [];
      for (const at of steps.length ? steps : [event]) {
        send(isFinger ? finger(phase, at) : { type: 'mouse', x: at.clientX, y: at.clientY, buttons }, event);
      }
      if (phase === 'up') frames.draw();
    });
  }
  on(board, 'pointerleave', (event) => event.pointerType === 'touch' || send({ type: 'leave' }));
  // These would move the focus off the field for typing, and open the browser's menu.
  for (const name of ['mousedown', 'contextmenu']) on(board, name, (event) => event.preventDefault());

  on(board, 'wheel', (event) => {
    if (!isEngaged()) return;
    event.preventDefault();
    // A notch counts as about 100 pixels or three lines here, and as 50 points or one line there.
    const lines = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL;
    const share = event.ctrlKey ? 1 : lines ? 1 / 3 : 1 / 2;
    send({ type: 'wheel', x: share * event.deltaX, y: share * event.deltaY, lines }, event);
  });

  for (const [name, pressed] of [['keydown', true], ['keyup', false]]) {
    on(board, name, (event) => {
      if (event.isComposing || !event.key) return;
      if (!isEngaged() && pressed) return event.key === 'Enter' && engage();
      if (send({ type: 'key', key: event.key, code: event.code, pressed }, event)) event.preventDefault();
      if (event.key === 'Escape' && pressed) release();
    });
  }
  listenToTyping(send);

  on(document, 'paste', (event) => {
    if (!isEngaged() || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    const [file] = event.clipboardData.files;
    const text = event.clipboardData.getData('text/plain');
    if (text || !file) send({ type: 'paste', text });
    else frames.receive(file);
  });
  on(document, 'dragover', (event) => event.preventDefault());
  on(document, 'drop', (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) frames.receive(file);
  });

  on(window, 'focus', () => send({ type: 'focus', focused: true }));
  on(window, 'blur', () => {
    release();
    send({ type: 'focus', focused: false });
  });
  // On a phone the reader moves on without clicking anywhere.
  new IntersectionObserver((entries) => entries.at(-1).isIntersecting || release()).observe(board);

  offerOutline(() => {
    engage();
    frames.request();
  });
}
