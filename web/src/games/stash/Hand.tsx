import { StashCard } from "./Cards";
import { useStash } from "./table";

/** Your cards. With everything revealed, the stash takes their place. */
export function Hand() {
  const { view } = useStash();
  const cards = view.hand ?? view.stash;
  if (!cards) return null;
  const title = view.hand ? "Your hand" : "The stash";
  return (
    <section class="stash-hand" aria-label={title} data-coach="hand">
      <span class="stash-hand-title eyebrow" aria-hidden="true">
        {title}
      </span>
      {cards.map((card) => (
        <StashCard key={card} card={card} />
      ))}
    </section>
  );
}
