// Makes the page answer to taps. Text reaches the page only through `textContent`.
/* global Dice, Memory, Pools */
(() => {
  const LARGEST = 100000;
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("herofolio-rolls").textContent);
  const { changes, combinations } = data;
  let { rolls } = data;
  const fields = [...document.querySelectorAll("input[name], textarea[name]")];

  function element(tag, className, text) {
    return Object.assign(document.createElement(tag), { className, textContent: text });
  }

  function tell(...children) {
    byId("result").replaceChildren(...children);
  }

  function showMemory(remembers) {
    byId("forgetful").hidden = remembers;
  }

  function fitHeight(field) {
    if (field.tagName !== "TEXTAREA") return;
    field.style.height = "auto";
    field.style.height = `${field.scrollHeight + 4}px`;
  }

  function display(field) {
    const value = Memory.valueOf(field.name);
    if (field.type === "checkbox") field.checked = value !== "";
    else if (field.value !== value) field.value = value;
    fitHeight(field);
  }

  function followPools() {
    rolls = Pools.follow() ?? rolls;
    for (const button of document.querySelectorAll("[data-roll]")) {
      button.querySelector("b").textContent = rolls[button.dataset.roll].shown;
    }
  }

  function keep(field, value) {
    showMemory(Memory.change(field.name, value));
    display(field);
    followPools();
  }

  function readNumber(text) {
    const plain = text.trim().replace("−", "-");
    return /^[-+]?\d+$/.test(plain) && Math.abs(plain) <= LARGEST ? Number(plain) : null;
  }

  function typed(field) {
    if (field.type === "checkbox") keep(field, field.checked ? "x" : "");
    else if (field.tagName === "TEXTAREA") keep(field, field.value);
    else if (readNumber(field.value) !== null) keep(field, field.value);
  }

  // Half of "2.5" is a number too, so a box that is left unreadable goes back to what it held.
  function finished(field) {
    if (field.inputMode !== "numeric") return;
    const number = readNumber(field.value);
    if (number === null) tell(element("p", "", `“${field.value}” isn't a whole number.`));
    keep(field, number === null ? field.dataset.before : String(number));
  }

  function step(button) {
    const field = button.parentElement.querySelector("input");
    const now = readNumber(Memory.valueOf(field.name)) ?? 0;
    const next = now + Number(button.dataset.step);
    const stops = next < now ? next < 0 : next > Number(field.dataset.limit ?? LARGEST);
    if (!stops) keep(field, String(next));
  }

  // The roll for the answers that are chosen.
  function asAnswered({ asks, first, answered }) {
    const questions = asks.map((at) => document.querySelectorAll(".question")[at]);
    const way = questions.reduce((sum, select) => sum * select.length + select.selectedIndex, 0);
    return { ...first, ...answered[way] };
  }

  function roll(button) {
    const chosen = rolls[button.dataset.roll];
    const die = (sides) => 1 + Math.floor(Math.random() * sides);
    const ticks = [...document.querySelectorAll(".tick")];
    const bits = ticks.reduce((sum, tick, at) => sum + (tick.checked << at), 0);
    const modifier = Number(byId("modifier").value);
    const change = chosen.takes_ticks ? changes[combinations[bits]] : {};
    const rolled = Dice.toss(Dice.modified(asAnswered(chosen), change, modifier), die);
    // They are cleared, so that none applies to the next roll by being forgotten.
    byId("modifier").value = "0";
    for (const tick of ticks) tick.checked = false;
    const faces = element("p", "faces", "");
    for (const { face, dropped, counted } of rolled.dice) {
      faces.append(element(dropped ? "s" : "span", counted ? "counted" : "", face), " ");
    }
    const tone = { true: "good", false: "bad", null: "" }[rolled.success];
    const verdict = element("p", `verdict ${tone}`, `${button.dataset.label}: ${rolled.verdict}`);
    tell(verdict, faces, element("p", "", rolled.text));
  }

  // The page as a file, which reads right with scripts off too.
  function pageAsText() {
    const copy = document.documentElement.cloneNode(true);
    copy.removeAttribute("class");
    copy.querySelector("#result").replaceChildren();
    copy.querySelector("#forgetful").hidden = true;
    for (const shown of copy.querySelectorAll("[data-shows]")) {
      shown.textContent = Memory.valueOf(shown.dataset.shows);
    }
    for (const box of copy.querySelectorAll("input[type=checkbox][name]")) {
      box.toggleAttribute("checked", Memory.valueOf(box.name) !== "");
      box.disabled = true;
    }
    for (const note of copy.querySelectorAll("textarea")) {
      note.replaceChildren();
      note.removeAttribute("style");
    }
    Memory.saveInto(copy);
    return `<!doctype html>\n${copy.outerHTML}`;
  }

  function sendBack() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([pageAsText()], { type: "text/html" }));
    // The browser makes a safe name of it.
    link.download = `${document.querySelector("h1").textContent.slice(0, 60)}, played.html`;
    link.click();
    tell(element("p", "", "Saved with your downloads. Open that file in Herofolio."));
  }

  function tapped(button) {
    if (button.dataset.why) tell(element("p", "", button.dataset.why));
    else if (button.dataset.step) step(button);
    else if (button.dataset.roll) roll(button);
    else if (button.id === "send") sendBack();
    else if (button.id === "dismiss") tell();
  }

  function load() {
    showMemory(Memory.load());
    fields.forEach(display);
    followPools();
  }

  document.documentElement.className = "live";
  for (const field of fields) {
    field.disabled = false;
    field.addEventListener("focus", () => (field.dataset.before = Memory.valueOf(field.name)));
    field.addEventListener("input", () => typed(field));
    field.addEventListener("blur", () => finished(field));
  }
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button) tapped(button);
  });
  // The same file may be open in another tab.
  addEventListener("storage", (event) => event.key === Memory.key && load());
  addEventListener("resize", () => fields.forEach(fitHeight));
  load();
})();
