const directions: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A key handler for a container. An arrow key moves to its nearest control in that direction. */
export function moveWithArrows(event: KeyboardEvent) {
  const direction = directions[event.key];
  if (!direction || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [dx, dy] = direction;
  const from = (event.target as Element).getBoundingClientRect();
  let nearest: HTMLElement | undefined;
  let least = Infinity;
  for (const control of (event.currentTarget as Element).querySelectorAll<HTMLElement>(
    "input, button",
  )) {
    const to = control.getBoundingClientRect();
    const x = (to.left + to.right - from.left - from.right) / 2;
    const y = (to.top + to.bottom - from.top - from.bottom) / 2;
    const ahead = x * dx + y * dy;
    const distance = ahead + 4 * Math.abs(x * dy + y * dx);
    if (ahead > 4 && distance < least) [nearest, least] = [control, distance];
  }
  nearest?.focus();
}

/** For a button that is about to vanish: the focus stays in its card, and not on the whole page. */
export function keepFocusNearby({ currentTarget }: Event) {
  const card = (currentTarget as Element).closest<HTMLElement>(".card, main");
  if (!card) return;
  card.tabIndex = -1;
  card.focus({ preventScroll: true });
}
