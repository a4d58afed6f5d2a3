import "./figures.css";

/** A row of large numbers, each over its label. */
export function Figures({ of }: { of: [label: string, value: string | number][] }) {
  return (
    <dl class="puzzle-figures">
      {of.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
