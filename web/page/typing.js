// An unseen field that has the focus while one of the program's has. It brings up a phone's keyboard,
// and lets the browser compose accents.

const field = document.getElementById('typing');

/** A phone tells of Backspace only by deleting, so there has to be something to delete. */
const FILLER = ' '.repeat(8);

let known = FILLER;

function refill() {
  field.value = known = FILLER;
}

/** @param {[number, number] | null} caret where the program's caret is, if it has one */
export function followCaret(caret) {
  const hasFocus = document.activeElement === field;
  if (caret) {
    // The browser scrolls this place clear of the keyboard.
    [field.style.left, field.style.top] = caret.map((pixels) => `${pixels}px`);
    if (document.activeElement === field.parentElement && document.hasFocus()) {
      refill();
      field.focus();
    }
  } else if (hasFocus) {
    field.parentElement.focus({ preventScroll: true });
  }
}

/** Keyboards that suggest words rewrite what they have typed, so each change is sent as deletions and new text. */
export function listenToTyping(send) {
  field.addEventListener('input', (event) => {
    const [before, now] = [[...known], [...field.value]];
    let shared = 0;
    while (shared < before.length && before[shared] === now[shared]) shared++;
    for (const _ of before.slice(shared)) {
      for (const pressed of [true, false]) send({ type: 'key', key: 'Backspace', code: 'Backspace', pressed });
    }
    if (now.length > shared) send({ type: 'text', text: now.slice(shared).join('') });
    known = field.value;
    if (!event.isComposing && !known.startsWith(FILLER)) refill();
  });
}
