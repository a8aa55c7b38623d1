/** A reload comes after so many milliseconds even if the new version has not said that it is in charge. */
const longestHandover = 3000;

/** Updates has the service worker keep the site for offline play, and holds a new version back until it is wanted. */
export class Updates {
  private registration: ServiceWorkerRegistration | undefined;

  /** watch comes after the first frame, so that nothing competes with the core's download. */
  async watch(): Promise<void> {
    // Without a service worker the site still plays, but only online.
    this.registration = await navigator.serviceWorker?.register("service.js").catch(() => undefined);
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => this.registration?.update().catch(() => {}));
  }

  /** apply reports whether there is a new version. If there is, the page is about to be loaded again with it. */
  apply(): boolean {
    const waiting = this.registration?.waiting;
    if (!waiting) {
      return false;
    }
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    setTimeout(() => location.reload(), longestHandover);
    waiting.postMessage("take over");
    return true;
  }
}
