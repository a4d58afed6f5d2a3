import Bot from "~icons/lucide/bot";
import "./seat-badge.css";

export function seatColour(seat: number): string {
  return `var(--seat-${seat % 6})`;
}

/** The first character as a person counts it: a whole emoji, a letter with its accents. */
export function initial(name: string): string {
  const [first] = Intl.Segmenter ? new Intl.Segmenter().segment(name) : [];
  return (first?.segment ?? [...name][0] ?? "?").toLocaleUpperCase();
}

/** A disc in the seat's colour. It is decoration: put the name beside it. */
export function SeatBadge({ seat, name, bot }: { seat: number; name: string; bot?: boolean }) {
  return (
    <span class="seat-badge" style={{ "--seat": seatColour(seat) }} aria-hidden="true">
      {bot ? <Bot /> : initial(name)}
    </span>
  );
}
