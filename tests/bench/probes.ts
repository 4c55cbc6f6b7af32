/** Runs in each page before its own scripts, and leaves its readings in `window.probes`. */
export function installProbes() {
  const [frame, later, repeat] = [requestAnimationFrame, setTimeout, setInterval].map((native) =>
    native.bind(window),
  );
  const probes = { answers: [], longTasks: [], callbacks: 0 };

  /**
   * The time of the first thing to run after the next frame's layout and paint. That is an urgent task, unless
   * the page is animating: after a tap Chrome may then run frame upon frame before any task.
   */
  const painted = () =>
    new Promise((resolve) =>
      frame(() => {
        const done = () => resolve(performance.now());
        scheduler.postTask(done, { priority: 'user-blocking' });
        frame(done);
      }),
    );

  // A tap is answered once the dock or the status reads differently, or another card is chosen.
  const ANSWERS = '[data-testid="dock"], .status, body > button';
  function timeTap({ timeStamp }) {
    const observer = new MutationObserver(async () => {
      observer.disconnect();
      probes.answers.push((await painted()) - timeStamp);
    });
    const changes = {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['aria-pressed'],
    };
    for (const part of document.querySelectorAll(ANSWERS)) observer.observe(part, changes);
  }
  addEventListener('pointerup', timeTap, true);
  new PerformanceObserver((list) =>
    probes.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });

  const counted =
    (schedule) =>
    (callback, ...rest) =>
      schedule(
        (...given) => {
          probes.callbacks++;
          return callback(...given);
        },
        ...rest,
      );
  Object.assign(window, {
    probes,
    requestAnimationFrame: counted(frame),
    setTimeout: counted(later),
    setInterval: counted(repeat),
  });

  // What counts as usable is left by the page before, since an address must stay as it is precached.
  const usable = location.protocol === 'http:' && localStorage.getItem('bench:usable');
  probes.usable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(usable)) return;
      observer.disconnect();
      resolve(painted());
    });
    if (usable) observer.observe(document, { childList: true, subtree: true });
  });
}
