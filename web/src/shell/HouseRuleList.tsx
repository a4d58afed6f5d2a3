import type { HouseRule } from "../generated/api";

export function HouseRuleList({ rules }: { rules: readonly HouseRule[] }) {
  if (!rules.length) return null;
  return (
    <div class="small">
      <h3 class="eyebrow">House rules</h3>
      {rules.map(({ name, title, description }) => (
        <p key={name}>
          <b>{title}.</b> {description}
        </p>
      ))}
    </div>
  );
}
