// The PC speaker: one square wave at a time.

const LOUDNESS = 2500 / 32768;
const QUIET_MS = 4000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {OscillatorNode | undefined} */
let playing;

let isAllowed = false;
let restTimer = 0;

/** Even a silent context keeps headphones awake. @param {number} milliseconds */
function restAfter(milliseconds) {
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio?.suspend().catch(() => {}), milliseconds + QUIET_MS);
}

/** Browsers allow sound only once it has been begun by a key or a tap. Safari asks again after a call. */
export function allowSound() {
  audio ??= new AudioContext();
  if (isAllowed && String(audio.state) !== "interrupted") return;
  audio.resume().then(
    () => {
      isAllowed = true;
      restAfter(0);
    },
    () => {}, // With no device it is silent.
  );
}

/** Play a tune, cutting off the last. @param {number[][]} notes Hertz and milliseconds, where 0 hertz is a rest. */
export function play(notes) {
  if (!audio || !(isAllowed || audio.state === "running")) return;
  if (audio.state !== "running") audio.resume().catch(() => {});
  restAfter(notes.reduce((sum, [, milliseconds]) => sum + milliseconds, 0));
  playing?.stop();
  const wave = (playing = new OscillatorNode(audio, { type: "square" }));
  const volume = new GainNode(audio, { gain: 0 });
  wave.connect(volume).connect(audio.destination);
  let time = audio.currentTime;
  for (const [hertz, milliseconds] of notes) {
    wave.frequency.setValueAtTime(hertz, time);
    volume.gain.setValueAtTime(hertz ? LOUDNESS : 0, time);
    time += milliseconds / 1000;
  }
  wave.start();
  wave.stop(time);
}
