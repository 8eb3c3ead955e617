// How a game for two stands, in words, from a report's seats. `seat` is null for a spectator.

const capital = (text) => text[0].toUpperCase() + text.slice(1);
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** One player's state, in a word or two. */
export function stateOf({ taken, here, ready, commander }, playing) {
  if (commander) return "Commander";
  if (!taken) return "Invited";
  if (!here) return "Away";
  return playing ? "Playing" : ready ? "Ready" : "Not ready";
}

/** What the Play button says. */
export function playLabel({ seat, seats, playing }) {
  if (playing) return "Pause";
  if (seats[1 - seat].commander) return "Play";
  return seats[seat].ready ? "Wait" : "Ready";
}

/** The seat that has just paused, or the one in `pausedBy` for as long as that pause lasts. */
export function whoPaused(before, now, pausedBy) {
  const holds = (seat) => now.seats[seat].here && !now.seats[seat].ready && !now.seats[seat].commander;
  if (now.playing) return null;
  if (!before?.playing) return pausedBy !== null && holds(pausedBy) ? pausedBy : null;
  const holding = [0, 1].filter(holds);
  return holding.length === 1 ? holding[0] : null;
}

/** For a player. `wait` is the seconds until their friend's side may be handed over, if it is counting. */
export function playersLine({ seat, seats, playing, speed }, { noun, pausedBy, wait }) {
  const [mine, theirs] = [seats[seat], seats[1 - seat]];
  if (mine.commander) return `A commander has your side now. You can stay and watch the ${noun}.`;
  if (theirs.commander) return "A commander has your friend’s side now.";
  if (!theirs.taken) return "Send this link to a friend. The first to accept takes the other side.";
  if (!theirs.here) {
    const away = `Your friend is away, so the ${noun} waits.`;
    return wait ? `${away} In ${clock(wait)} you may hand their side to a commander.` : away;
  }
  if (playing) {
    if (mine.speed === theirs.speed) return `You both chose ${speed}×.`;
    if (mine.speed > theirs.speed) return `Your friend chose ${speed}×, and the slower speed holds.`;
    return `Your ${speed}× holds. Your friend would like ${theirs.speed}×.`;
  }
  if (pausedBy === seat) return "You paused. Press Ready to go on.";
  if (pausedBy !== null) return `Your friend paused.${mine.ready ? "" : " Press Ready when you can go on."}`;
  if (mine.ready) return "Waiting for your friend to be ready.";
  return theirs.ready ? "Your friend is ready. Press Ready to start the clock." : "Give your orders, then press Ready.";
}

/** `names` are the sides', such as “the attacker”. */
export function spectatorsLine({ seats, playing, speed }, { names, pausedBy }) {
  const awaited = (test) => names.filter((_, seat) => !seats[seat].commander && test(seats[seat])).join(" and ");
  if (playing) return `Under way, at ${speed}×.`;
  if (awaited(({ taken }) => !taken)) return "Waiting for the invitation to be accepted.";
  const [away, unready] = [awaited(({ here }) => !here), awaited(({ ready }) => !ready)];
  if (away) return `Waiting for ${away} to come back.`;
  if (pausedBy !== null) return `${capital(names[pausedBy])} paused.`;
  return unready ? `Waiting for ${unready} to be ready.` : "Paused.";
}

/** Under a player's switch for the spectators. */
export function consentLine({ seat, seats, shown }, noun) {
  if (shown) return "Spectators see everything, on both sides.";
  if (seats[seat].show) return "Spectators see nothing until your friend agrees too.";
  const until = `Spectators see nothing until you both agree, or the ${noun} is over.`;
  return seats[1 - seat].show ? `Your friend has agreed. ${until}` : until;
}
