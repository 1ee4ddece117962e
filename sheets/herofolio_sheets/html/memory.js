// What the player has changed on the page: kept in the browser, and written into a copy of the page.
/* exported Memory */
const Memory = (() => {
  const ELEMENT = "herofolio-save";
  const save = JSON.parse(document.getElementById(ELEMENT).textContent);
  // Each file has a memory of its own, also a copy that was sent back from this page.
  const key = `herofolio:${save.id}:${save.saves.at(-1) ?? ""}`;
  let state = { values: save.values, saves: save.saves };

  // Returns whether the browser allows it.
  function store() {
    try {
      localStorage.setItem(key, JSON.stringify(state));
      return true;
    } catch {
      return false;
    }
  }

  // Takes what the browser remembers. Returns whether it will go on remembering.
  function load() {
    try {
      const kept = JSON.parse(localStorage.getItem(key));
      if (kept?.values && Array.isArray(kept.saves)) state = kept;
    } catch {
      // Nothing readable was kept, so the page starts as its file has it.
    }
    return store();
  }

  function valueOf(name) {
    return state.values[name] ?? save.sheet.fields[name].printed;
  }

  function change(name, value) {
    state.values[name] = value;
    return store();
  }

  // Writes the changes into `copy`, a clone of the page, as one more save.
  function saveInto(copy) {
    const random = crypto.getRandomValues(new Uint32Array(2));
    state.saves = [...state.saves, random.join("-")];
    store();
    const sent = { ...save, ...state, time: Date.now() / 1000 };
    // Written so, a note can't end the element that holds it.
    copy.querySelector(`#${ELEMENT}`).textContent = JSON.stringify(sent).replaceAll("<", "\\u003c");
  }

  return { key, load, valueOf, change, saveInto };
})();
