// Keeps the numbers that follow a pool true. pool_states.py has worked them out for every state.
/* global Memory */
/* exported Pools */
const Pools = (() => {
  const data = JSON.parse(document.getElementById("herofolio-pools").textContent);
  const runs = document.querySelectorAll(".cards [data-run]");

  function reading(names) {
    const values = names.map(Memory.valueOf);
    const isTicked = document.getElementsByName(names[0])[0].type === "checkbox";
    return isTicked ? values.filter(Boolean).length : Number(values[0].replace("−", "-"));
  }

  // A number typed past a pool's end counts as that end.
  function nearestState() {
    const now = data.fields.map(reading);
    const distance = ({ pools }) => pools.reduce((sum, n, at) => sum + Math.abs(n - now[at]), 0);
    return data.states.reduce((best, state) => (distance(state) < distance(best) ? state : best));
  }

  // Shows the figures as the pools now make them, and returns the rolls. Most games have neither.
  function follow() {
    if (!data) return null;
    const state = nearestState();
    for (const [place, printed] of Object.entries(data.printed)) {
      const [text, why] = state.runs[place] ?? printed;
      runs[place].textContent = text;
      if (why) runs[place].dataset.why = why;
    }
    return data.rolls[state.rolls];
  }

  return { follow };
})();
