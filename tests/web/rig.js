// Runs before the page: pads that a test can press, and an ear on the sound.
const rig = (window.rig = {
  pads: [null, null, null, null],
  loudest: 0,
  plug(index, mapping, axes = [0, 0, 0, 0]) {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    rig.pads[index] = { index, id: `Pad ${mapping}`, mapping, axes, buttons };
  },
  // Calls the page as a screen of this rate would, as fast as it goes.
  refresh(hertz, seconds) {
    const real = window.requestAnimationFrame;
    return new Promise((done) => {
      window.requestAnimationFrame = (first) => {
        let next = first;
        window.requestAnimationFrame = (call) => (next = call);
        setTimeout(() => {
          const start = performance.now();
          next(start);
          const before = JSON.parse(quarterbox.report()).tick;
          for (let n = 1; n <= hertz * seconds; n++) next(start + (n * 1000) / hertz);
          done(JSON.parse(quarterbox.report()).tick - before);
          window.requestAnimationFrame = real;
          window.requestAnimationFrame(next);
        });
      };
    });
  },
});
navigator.getGamepads = () => rig.pads;

const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  if (!rig.ear) {
    rig.ear = this.context.createAnalyser();
    const samples = new Float32Array(rig.ear.fftSize);
    setInterval(() => {
      rig.ear.getFloatTimeDomainData(samples);
      rig.loudest = Math.max(rig.loudest, ...samples);
    }, 20);
  }
  connect.call(this, rig.ear);
  return connect.call(this, target);
};
