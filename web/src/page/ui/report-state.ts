/** Sets a view's part of the address, and tells the page. With `turnsPage`, Back undoes it. */
export function reportState(
  view: Element & { state: string },
  state: string,
  turnsPage: boolean,
): void {
  view.state = state;
  const event = new CustomEvent("state-change", { detail: state, bubbles: true, composed: true });
  view.dispatchEvent(Object.assign(event, { turnsPage }));
}
