// What a player would hear of a page, and the hiding of its tab, which Playwright always reports as visible.

/** Reloads the page. Gives a function that says how loud each loudspeaker has been in the last 0.7 seconds or so. */
export async function listenTo(page) {
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    let splitter: ChannelSplitterNode;
    const tap = (context) => {
      splitter = new ChannelSplitterNode(context, { numberOfOutputs: 2 });
      globalThis.ears = [0, 1].map((side) => splitter.connect(new AnalyserNode(context, { fftSize: 32768 }), side));
    };
    AudioNode.prototype.connect = function (to, ...rest) {
      if (to === this.context.destination) {
        if (!splitter) tap(this.context);
        this.connect(splitter);
      }
      return connect.call(this, to, ...rest);
    };
  });
  await page.reload();
  return () =>
    page.evaluate(() => {
      const [left = 0, right = 0] = (globalThis.ears ?? []).map((ear) => {
        const samples = new Float32Array(ear.fftSize);
        ear.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
      });
      return { left, right };
    });
}

/** As in a hidden tab, the page is told, and gets no more frames. */
export const hideTab = (page) =>
  page.evaluate(async () => {
    const request = requestAnimationFrame.bind(globalThis);
    const waiting = await new Promise((resolve) => Object.assign(globalThis, { requestAnimationFrame: resolve }));
    globalThis.hiddenTab = { request, waiting };
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });

/** Frames go on, with a clock that is this many seconds further. */
export const showTab = (page, seconds) =>
  page.evaluate((gap) => {
    const { request, waiting } = globalThis.hiddenTab;
    globalThis.requestAnimationFrame = (callback) => request((now) => callback(now + gap));
    delete document.hidden;
    document.dispatchEvent(new Event('visibilitychange'));
    requestAnimationFrame(waiting);
  }, 1000 * seconds);
