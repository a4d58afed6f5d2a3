/** What questions are worth, for someone who does not think in bits. */

import type { BestQuestion } from "../generated/api";

/** Less than this is the noise of sampling. */
const FEWEST_BITS = 0.01;
const SHARES: [number, string][] = [
  [0.03, "Rules out very few"],
  [1 / 10, "Rules out about a tenth"],
  [1 / 4, "Rules out about a quarter"],
  [1 / 3, "Rules out about a third"],
  [1 / 2, "Rules out about half"],
  [2 / 3, "Rules out about two thirds"],
  [3 / 4, "Rules out about three quarters"],
  [5 / 6, "Rules out about five in six"],
  [9 / 10, "Rules out about nine in ten"],
  [0.97, "Rules out nearly all"],
];

/** The questions that can tell something, the best first. */
export function worthAsking(questions: readonly BestQuestion[]): BestQuestion[] {
  return questions
    .filter(({ bits }) => bits >= FEWEST_BITS)
    .sort((one, other) => other.bits - one.bits);
}

/** Each bit halves the solutions that are left. */
export function worthInWords(bits: number): string {
  const miss = (share: number) => Math.abs(1 - 2 ** -bits - share);
  return SHARES.reduce((best, each) => (miss(each[0]) < miss(best[0]) ? each : best))[1];
}
