export function Guide() {
  return <h2>Opening Moves</h2>;
}
