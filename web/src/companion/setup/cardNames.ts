/** A deck's cards as they are typed. */

export interface Kind {
  name: string;
  /** With commas or new lines between them. A name that holds a comma stands in double quotes. */
  cards: string;
}

export type OwnDeck = Record<string, string[]>;

const NAME = / *"((?:[^"\n]|"")*)" *(?=[,;，、\t\n]|$)|[^,;，、\t\n]+/g;
const NEEDS_QUOTES = /[,;，、]|^"/;

/** As the server spells a name. */
export function tidy(name: string): string {
  return name.replace(/\s+/g, " ").trim().normalize();
}

export function cardsIn(text: string): string[] {
  const names = [...text.matchAll(NAME)].map(
    ([all, quoted]) => quoted?.replaceAll('""', '"') ?? all,
  );
  return names.map(tidy).filter(Boolean);
}

export function kindsOf(deck: OwnDeck): Kind[] {
  const typed = (card: string) =>
    NEEDS_QUOTES.test(card) ? `"${card.replaceAll('"', '""')}"` : card;
  return Object.entries(deck).map(([name, cards]) => ({
    name,
    cards: cards.map(typed).join(", "),
  }));
}

export function ownDeck(kinds: readonly Kind[]): OwnDeck {
  const names = kinds.map(({ name }) => tidy(name));
  // An object would keep only one of two kinds with the same name.
  const own = (name: string, place: number) =>
    name && names.indexOf(name) === place ? name : `${name || "kind"} ${place + 1}`;
  return Object.fromEntries(
    kinds.map(({ cards }, at) => [own(names[at] ?? "", at), cardsIn(cards)]),
  );
}

/** The share of a name's pairs of letters that another name has too. */
function likeness(name: string, other: string): number {
  const padded = (text: string) => ` ${text.toLowerCase()} `;
  const pairs = Array.from({ length: name.length + 1 }, (_, at) => padded(name).slice(at, at + 2));
  return pairs.filter((pair) => padded(other).includes(pair)).length / pairs.length;
}

/**
 * Gives each card of a deck the name that it has after an edit. Within a kind, the names that went
 * are paired with those that came: in order if they are as many, and otherwise by likeness.
 */
export function respelling(before: OwnDeck, after: OwnDeck): (card: string) => string {
  const [old, now] = [Object.values(before), Object.values(after)];
  const names = new Map<string, string | undefined>();
  for (const [kind, cards] of old.entries()) {
    const went = cards.filter((card) => !now.flat().includes(card));
    const came = now[kind]?.filter((card) => !old.flat().includes(card)) ?? [];
    const inOrder = went.length === came.length;
    for (const card of went) {
      if (!inOrder) came.sort((one, other) => likeness(card, other) - likeness(card, one));
      if (inOrder || likeness(card, came[0] ?? "") >= 0.5) names.set(card, came.shift());
    }
  }
  return (card) => names.get(card) ?? card;
}
