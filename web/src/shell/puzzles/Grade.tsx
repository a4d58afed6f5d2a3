import "./grade.css";

export const GRADES = [1, 2, 3, 4, 5];

export function Grade({ grade }: { grade: number }) {
  return (
    <span class="puzzle-grade" role="img" aria-label={`Grade ${grade} of ${GRADES.length}`}>
      {GRADES.map((step) => (
        <i key={step} data-lit={step <= grade || undefined} />
      ))}
    </span>
  );
}
