// The PC speaker: one square wave at a time.

const LOUDNESS = 2500 / 32768;

/** @type {AudioContext | undefined} */
let audio;
/** @type {OscillatorNode | undefined} */
let playing;

/** Browsers allow sound only if it is begun by a key or a tap. */
export function wakeSpeaker() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {}); // with no device it is silent
}

/** Play a tune, cutting off the last. @param {number[][]} notes Hertz and milliseconds, where 0 hertz is a rest. */
export function play(notes) {
  if (audio?.state !== "running") return;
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
