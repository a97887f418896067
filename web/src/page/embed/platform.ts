/** Speaks the SPLICE iframe protocol to a course platform in the parent frame. */

type Score = HTMLElementEventMap["nimlab-score"]["detail"];

function send(subject: string, fields: object = {}): string {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  // The protocol gives no way to learn the platform's origin.
  parent.postMessage({ subject: `SPLICE.${subject}`, message_id: id, ...fields }, "*");
  return id;
}

/**
 * Asks for the sheet's earlier state, and reports each change. A platform need not reply. Until it
 * has, only an answer is reported, or what this browser kept would overwrite what the platform has.
 */
export function reportToPlatform(sheet: HTMLElement, signal: AbortSignal): void {
  let mayReport = false;
  let unreported: Score | undefined;
  const report = (): void => {
    if (!mayReport || !unreported) return;
    const { score, of, state } = unreported;
    unreported = undefined;
    send("reportScoreAndState", { score: of ? score / of : 0, state });
  };
  sheet.addEventListener("nimlab-answer", () => {
    mayReport = true;
  });
  sheet.addEventListener("nimlab-score", ({ detail }) => {
    unreported = detail;
    report();
  });

  const request = send("getState");
  const hear = ({ source, data }: MessageEvent): void => {
    const isReply = data?.subject === "SPLICE.getState.response" && data.message_id === request;
    // A state that comes after an answer would wipe that answer out.
    if (source !== parent || !isReply || mayReport) return;
    mayReport = true;
    // The sheet checks the state, and marks its answers again.
    if (data.state && !data.error) Object.assign(sheet, { state: data.state });
    else report();
  };
  addEventListener("message", hear, { signal });
}
