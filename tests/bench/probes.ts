/** Runs in each page before its own scripts, and leaves its readings in `window.probes`. */
export function installProbes() {
  const [frame, later, repeat] = [requestAnimationFrame, setTimeout, setInterval].map((native) =>
    native.bind(window),
  );
  const probes = { taps: [], answers: [], longTasks: [], callbacks: 0 };

  /** An urgent task posted from a frame's callback is the first to run after that frame's layout and paint. */
  const painted = () =>
    new Promise((resolve) =>
      frame(() => scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })),
    );

  // A game first shows the touch and then answers it, so the frame after that is timed too.
  async function timeTap({ timeStamp }) {
    probes.taps.push((await painted()) - timeStamp);
    await new Promise((resolve) => later(resolve));
    probes.answers.push((await painted()) - timeStamp);
  }
  addEventListener('click', timeTap, true);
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

/** Runs in the chart's worker. A frame is timed until the next task, so that painting the canvas counts. */
export function installWorkerProbes() {
  const frame = requestAnimationFrame.bind(globalThis);
  globalThis.frameTimes = [];
  globalThis.requestAnimationFrame = (draw) =>
    frame((time) => {
      const start = performance.now();
      draw(time);
      scheduler.postTask(() => frameTimes.push(performance.now() - start), { priority: 'user-blocking' });
    });
}
