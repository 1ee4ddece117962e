// Rolls a `Roll` of herofolio_rules/play/rolls.py, and judges it as `Rolled` does there.
/* exported Dice */
const Dice = (() => {
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const numeral = (number) => String(number).replace("-", "−");
  const counts = (roll) => roll.count_from !== null || roll.count_to !== null;

  function worth(roll, face) {
    if (!counts(roll)) return face;
    return Number(face >= (roll.count_from ?? face) && face <= (roll.count_to ?? face));
  }

  function amount(roll, total) {
    if (!counts(roll)) return numeral(total);
    const one = roll.unit || "success";
    const many = roll.units || (roll.unit ? `${roll.unit}s` : "successes");
    return `${numeral(total)} ${total === 1 ? one : many}`;
  }

  // `change` is one of `MainRolls.changes`.
  function changed(roll, { more_dice = 0, more_bonus = 0, ...replaced }) {
    const count = Math.max(roll.dice.length + more_dice, 0);
    const dice = Array.from({ length: count }, (_, at) => roll.dice[at] ?? roll.dice[0] ?? 6);
    return { ...roll, ...replaced, dice, bonus: roll.bonus + more_bonus };
  }

  // A modifier above 0 always helps: it is more dice, a higher number to roll under, or a bonus.
  function modified(roll, change, modifier) {
    if (counts(roll)) {
      return changed(roll, { ...change, more_dice: (change.more_dice ?? 0) + modifier });
    }
    const ticked = changed(roll, change);
    if (ticked.under && ticked.target !== null) {
      return { ...ticked, target: ticked.target + modifier };
    }
    return changed(ticked, { more_bonus: modifier });
  }

  function keptPlaces(roll, faces) {
    const order = roll.keep_lowest ? 1 : -1;
    const ranked = [...faces.keys()].sort((a, b) => order * (faces[a] - faces[b]));
    return new Set(ranked.slice(0, roll.keep ?? faces.length));
  }

  function succeeds(roll, natural) {
    if (roll.target === null) return null;
    if (roll.criticals.includes(natural)) return true;
    if (roll.fumbles.includes(natural)) return false;
    const total = natural + roll.bonus;
    return roll.under ? total <= roll.target : total >= roll.target;
  }

  function verdict(roll, natural) {
    if (roll.criticals.includes(natural)) return "Critical success";
    if (roll.fumbles.includes(natural)) return "Critical failure";
    const total = natural + roll.bonus;
    const reached = roll.bands.filter((band) => total >= band.least);
    if (reached.length) return reached.reduce((a, b) => (b.least > a.least ? b : a)).name;
    const success = succeeds(roll, natural);
    if (success === null) return amount(roll, total);
    return success ? "Success" : "Failure";
  }

  function sumInWords(roll, counting, total) {
    if (counts(roll)) return amount(roll, total);
    const bonus = roll.bonus ? ` ${roll.bonus > 0 ? "+" : "−"} ${Math.abs(roll.bonus)}` : "";
    const parts = (counting.join(" + ") || "0") + bonus;
    return parts === String(total) ? parts : `${parts} = ${numeral(total)}`;
  }

  function inWords(roll, counting, total) {
    const more = roll.under ? "less" : "more";
    const needing = roll.target === null ? "" : `, needing ${amount(roll, roll.target)} or ${more}`;
    const twists = roll.twists.filter(
      (twist) => counting.filter((face) => face === twist.face).length >= twist.least,
    );
    const names = twists.map((twist) => ` ${twist.name}!`).join("");
    return `${sumInWords(roll, counting, total)}${needing}.${names}`;
  }

  // `die(sides)` rolls one die.
  function toss(roll, die) {
    const first = roll.dice.map((sides) => die(sides));
    const faces = first.map((face, at) => (roll.reroll.includes(face) ? die(roll.dice[at]) : face));
    const kept = keptPlaces(roll, faces);
    const counting = [...faces.filter((_, place) => kept.has(place)), ...roll.added];
    const natural = sum(counting.map((face) => worth(roll, face)));
    const shown = [...faces, ...roll.added].map((face, place) => ({
      face,
      dropped: place < faces.length && !kept.has(place),
      counted: counts(roll) && worth(roll, face) > 0,
    }));
    return {
      dice: shown,
      success: succeeds(roll, natural),
      verdict: verdict(roll, natural),
      text: inWords(roll, counting, natural + roll.bonus),
    };
  }

  return { modified, toss };
})();
