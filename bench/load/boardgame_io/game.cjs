// A four-player deduction game of The Stash's size: 21 cards, hidden hands, and turns of
// roll, move, ask, show and end. It leans boardgame.io's way: it keeps no undo history and no
// event list in its state, and it finds no paths.
const { INVALID_MOVE, Stage } = require("boardgame.io/core");

const named = (kind, count) => Array.from({ length: count }, (_, n) => `${kind}-${n}`);
const KINDS = { crew: named("crew", 6), method: named("method", 6), location: named("place", 9) };
const DISTANCE = 7;

function setup({ random }) {
  const piles = Object.values(KINDS).map((cards) => random.Shuffle(cards));
  const stash = piles.map((pile) => pile.pop());
  const deck = random.Shuffle(piles.flat());
  const seats = [0, 1, 2, 3];
  return {
    stash,
    hands: seats.map((seat) => deck.filter((_, n) => n % 4 === seat)),
    pawns: seats.map(() => ({ at: null, walked: 0 })),
    out: seats.map(() => false),
    step: "roll",
    dice: null,
    question: null,
  };
}

function offers(G, ctx, seat) {
  if (ctx.gameover) return [];
  if (G.step === "show") {
    if (seat !== G.question.shower) return [];
    return [{ type: "show", card: G.hands[seat].filter((c) => G.question.cards.includes(c)) }];
  }
  if (seat !== Number(ctx.currentPlayer)) return [];
  const steps = {
    roll: [{ type: "roll" }],
    move: [{ type: "move", to: KINDS.location }],
    ask: [{ type: "ask", crew: KINDS.crew, method: KINDS.method }],
    end: [],
  };
  return [...steps[G.step], { type: "accuse", ...KINDS }, { type: "end" }];
}

function endTurn({ G, events }, seat) {
  G.step = "roll";
  G.question = null;
  const next = [1, 2, 3].map((n) => (seat + n) % 4).find((other) => !G.out[other]);
  events.endTurn({ next: String(next) });
}

const rules = {
  roll({ G, random }) {
    G.dice = random.D6(2);
    G.step = "move";
  },
  move({ G }, seat, { to }) {
    const walked = G.pawns[seat].walked + G.dice[0] + G.dice[1];
    G.pawns[seat] = walked < DISTANCE ? { at: null, walked } : { at: to, walked: 0 };
    G.step = walked < DISTANCE ? "end" : "ask";
  },
  ask({ G, events }, seat, { crew, method }) {
    const cards = [crew, method, G.pawns[seat].at];
    const others = [1, 2, 3].map((n) => (seat + n) % 4);
    const shower = others.find((other) => G.hands[other].some((c) => cards.includes(c))) ?? null;
    G.question = { asker: seat, cards, shower, shown: null };
    G.step = shower === null ? "end" : "show";
    if (shower !== null) events.setActivePlayers({ value: { [shower]: Stage.NULL }, maxMoves: 1 });
  },
  show({ G }, _, { card }) {
    G.question.shown = card;
    G.step = "end";
  },
  accuse(context, seat, { crew, method, location }) {
    const { G, events } = context;
    if ([crew, method, location].every((card, n) => card === G.stash[n])) {
      events.endGame({ winner: seat });
      return;
    }
    G.out[seat] = true;
    if (G.out.filter(Boolean).length === 3) events.endGame({ winner: G.out.indexOf(false) });
    else endTurn(context, seat);
  },
  end: endTurn,
};

function checked(type) {
  const move = (context, action) => {
    const seat = Number(context.playerID);
    const offer = offers(context.G, context.ctx, seat).find((one) => one.type === type);
    const fits = (field) => field === "type" || offer[field].includes(action[field]);
    if (!offer || !Object.keys(offer).every(fits)) return INVALID_MOVE;
    rules[type](context, seat, action);
  };
  return [type, { move, client: false, redact: type === "show" }];
}

function playerView({ G, ctx, playerID }) {
  const seat = Number(playerID);
  const { stash, hands, question, ...open } = G;
  const sees = question && (seat === question.asker || seat === question.shower);
  return {
    ...open,
    stash: ctx.gameover ? stash : null,
    hand: hands[seat],
    handSizes: hands.map((hand) => hand.length),
    question: question && { ...question, shown: sees ? question.shown : null },
    offers: offers(G, ctx, seat),
  };
}

module.exports = {
  name: "hands",
  minPlayers: 4,
  maxPlayers: 4,
  disableUndo: true,
  setup,
  moves: Object.fromEntries(Object.keys(rules).map(checked)),
  playerView,
};
