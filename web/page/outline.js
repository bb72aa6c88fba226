// A screen reader cannot see into a canvas, so unseen elements lie over the program's controls and texts.
// Keeping them up costs time in every frame, which is why they have to be asked for.

const outline = document.getElementById('outline');
const offer = document.getElementById('read-aloud');

/** By id. They are reused, so that a reader keeps its place. */
let elements = new Map();

export function offerOutline(onAccepted) {
  offer.addEventListener('click', () => {
    offer.hidden = true;
    onAccepted();
  });
}

export function wantsOutline() {
  return offer.hidden;
}

/**
 * @param {object[]} items as src/shell/web/outline.rs describes them
 * @param {(id: string) => void} activate
 */
export function showOutline(items, activate) {
  const previous = elements;
  elements = new Map(items.map(({ id }) => [id, previous.get(id) ?? document.createElement('div')]));
  for (const [id, element] of previous) if (!elements.has(id)) element.remove();

  let next = outline.firstChild;
  for (const item of items) {
    const element = elements.get(item.id);
    if (element === next) next = next.nextSibling;
    else outline.insertBefore(element, next);
    const description = JSON.stringify(item);
    if (element.description === description) continue;
    const { id, role, name, pressed, disabled, value, place } = item;
    Object.assign(element, { description, textContent: name, onclick: () => activate(id) });
    const attributes = { role, 'aria-label': role && name, 'aria-pressed': pressed, 'aria-disabled': disabled || null, 'aria-valuenow': value };
    for (const [attribute, setting] of Object.entries(attributes)) {
      if (setting === null) element.removeAttribute(attribute);
      else element.setAttribute(attribute, setting);
    }
    const { style } = element;
    [style.left, style.top, style.width, style.height] = place.map((pixels) => `${pixels}px`);
  }
}
