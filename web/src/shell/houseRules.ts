import type { HouseRule } from "../generated/api";
import type { Game } from "./catalogue";

export type Options = Record<string, unknown>;

/** The rule changes nothing, because a switch that it needs is off. */
export function isMoot({ needs }: HouseRule, options: Options): boolean {
  return needs !== null && options[needs] === false;
}

/** The house rules that a table with these options plays by. */
export function rulesInForce(game: Game, options: Options): HouseRule[] {
  return game.rule_choices.filter(
    (rule) => options[rule.name] === rule.value && !isMoot(rule, options),
  );
}

/** The sizes of table that can play with these options. */
export function seatsWith(game: Game, options: Options): number[] {
  const rules = rulesInForce(game, options);
  return game.seats.filter((count) => rules.every(({ seats }) => seats.includes(count)));
}

/** `count`, or else the smallest table that can play with these options. */
export function fittingSeats(game: Game, options: Options, count: number): number {
  const sizes = seatsWith(game, options);
  return sizes.includes(count) ? count : (sizes[0] ?? count);
}
