/** The height of the embed page: it tells its parent, and the Embed dialog listens. */

/** The message by which Canvas and other learning platforms size a frame. */
const SUBJECT = "lti.frameResize";

/** A phone's column and an article's. Text wraps in one, and boards grow in the other. */
const WIDTHS = [340, 720];
/** A figure that has kept its height for so long has finished drawing itself. */
const QUIET_MS = 700;
const PATIENCE_MS = 10_000;
/** Less than this is a page whose figure has not started. */
const LEAST_HEIGHT = 40;

export function reportHeight(): void {
  const page = document.documentElement;
  if (parent === window) return;
  new ResizeObserver(() => {
    const size = { width: page.offsetWidth, height: page.offsetHeight };
    parent.postMessage({ subject: SUBJECT, message_id: `nimlab-${Math.random()}`, ...size }, "*");
  }).observe(page);
}

function heightAt(address: string, width: number): Promise<number> {
  const frame = Object.assign(document.createElement("iframe"), {
    className: "gauge",
    src: address,
    width,
    inert: true,
  });
  return new Promise((resolve) => {
    let height = 0;
    let quiet: number | undefined;
    const hear = ({ source, data }: MessageEvent): void => {
      if (source !== frame.contentWindow || data?.subject !== SUBJECT) return;
      if (data.height < LEAST_HEIGHT) return;
      height = data.height;
      clearTimeout(quiet);
      quiet = window.setTimeout(finish, QUIET_MS);
    };
    const finish = (): void => {
      removeEventListener("message", hear);
      frame.remove();
      resolve(height);
    };
    addEventListener("message", hear);
    setTimeout(finish, PATIENCE_MS);
    document.body.append(frame);
  });
}

/** Opens the embed page out of sight, and gives the height that it needs, or 0 if it never says. */
export async function measureHeight(address: string): Promise<number> {
  return Math.max(...(await Promise.all(WIDTHS.map((width) => heightAt(address, width)))));
}
