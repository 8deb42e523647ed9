/** Carries focus, typed values and open folds across a redraw. */

const CONTROLS = "input, select, textarea, button, summary, details, a[href], [tabindex]";

/** What each control held when it was drawn. @type {WeakMap<Element, unknown>} */
const drawnWith = new WeakMap();

/** @param {any} control */
function stateOf(control) {
  if (control.matches("details")) return "open";
  if (control.matches("[type=checkbox], [type=radio]")) return "checked";
  return control.matches("input:not([type=file]), select, textarea") ? "value" : null;
}

/** Controls by what they are called, so that each finds its successor. @param {Element} host */
function controlsOf(host) {
  /** @type {Map<string, any>} */
  const found = new Map();
  for (const control of host.querySelectorAll(CONTROLS)) {
    const named = ["data-key", "id", "name", "aria-label"]
      .map((name) => control.getAttribute(name))
      .find(Boolean);
    const words = control.matches("button, summary, a") ? control.textContent : "";
    const choice = stateOf(control) === "checked" ? control.getAttribute("value") : "";
    let key = `${control.tagName} ${named ?? words} ${choice}`;
    while (found.has(key)) key += "+";
    found.set(key, control);
  }
  return found;
}

/** Call before replacing the host's children, and call what it returns afterwards. @param {Element} host */
export function remember(host) {
  const before = controlsOf(host);
  const focused = /** @type {any} */ (document.activeElement);
  const { selectionStart, selectionEnd } = focused ?? {};
  return () => {
    for (const [key, control] of controlsOf(host)) {
      const old = before.get(key);
      const state = stateOf(control);
      if (state && old !== control) {
        const fresh = control[state];
        drawnWith.set(control, fresh);
        const touched = old && old[state] !== drawnWith.get(old);
        // A new value from the table wins, except over the field that is being typed in.
        if (touched && (old === focused || fresh === drawnWith.get(old))) control[state] = old[state];
      }
      if (old && old === focused) {
        control.focus({ preventScroll: true });
        if (selectionStart != null) control.setSelectionRange?.(selectionStart, selectionEnd);
      }
    }
  };
}
