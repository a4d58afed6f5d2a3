import { Switch } from "../ui/Form";
import type { Game } from "./catalogue";
import { isMoot, type Options } from "./houseRules";

interface HouseRuleSwitchesProps {
  game: Game;
  options: Options;
  disabled?: boolean;
  /** It gets the one option that changed. */
  onChange(changed: Options): void;
}

/** A switch for each house rule, which is on when the rule is in force. */
export function HouseRuleSwitches({ game, options, disabled, onChange }: HouseRuleSwitchesProps) {
  const offered = game.rule_choices.filter((rule) => !(rule.private && options.public));
  return (
    <>
      {offered.map((rule) => (
        <Switch
          key={rule.name}
          label={rule.title}
          description={rule.description}
          checked={options[rule.name] === rule.value && !isMoot(rule, options)}
          disabled={disabled || isMoot(rule, options)}
          onChange={(on) => onChange({ [rule.name]: on === rule.value })}
        />
      ))}
    </>
  );
}
