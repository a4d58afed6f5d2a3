import Brain from "~icons/game-icons/brain";
import Dial from "~icons/game-icons/dial-padlock";
import Wheel from "~icons/game-icons/steering-wheel";
import type { Theft } from "../../generated/caper";
import type { Icon } from "../../ui/icon";

export type ThiefCard = Theft["thief_card"];

export const CREW: Record<ThiefCard, { name: string; icon: Icon; steals: string }> = {
  safecracker: { name: "Safecracker", icon: Dial, steals: "a consonant" },
  driver: { name: "Driver", icon: Wheel, steals: "a vowel" },
  mastermind: { name: "Mastermind", icon: Brain, steals: "any letter" },
};
