import os
import subprocess
import sys
from array import array
from itertools import pairwise

import pytest

from tests.player import ROOT
from vga.speaker import square_wave

BEEP = """
import os, sys, time, vga
speaker = vga.Speaker()
speaker.play([(441, 300)])
for _ in range(int(sys.argv[1])):
    time.sleep(0.02)
    if os.path.exists(sys.argv[2]) and os.path.getsize(sys.argv[2]) > 44_100:  # a second
        break
speaker.close()
"""


def beep(driver, file, patience, script=BEEP):
    environment = os.environ | {"SDL_AUDIODRIVER": driver, "SDL_DISKAUDIOFILE": str(file)}
    command = [sys.executable, "-c", script, str(patience), file]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, timeout=120)


def test_a_note_is_a_square_wave_of_its_pitch_and_a_rest_is_silence():
    samples = array("h", square_wave([(441, 1000)]))
    assert len(set(samples)) == 2
    assert sum(a != b for a, b in pairwise(samples)) == 2 * 441 - 1
    assert set(square_wave([(0, 10)])) == {0}


def test_a_beep_reaches_the_sound_device(tmp_path):
    assert beep("disk", tmp_path / "sound", 3000).returncode == 0
    assert {-2500, 2500} <= set(array("h", (tmp_path / "sound").read_bytes()))


def test_the_device_rests_when_nothing_sounds_and_wakes_for_the_next_tune(tmp_path):
    script = """
import os, sys, time, vga.speaker
vga.speaker._QUIET_SECONDS = 0.2
speaker, size = vga.Speaker(), lambda: os.path.exists(sys.argv[2]) and os.path.getsize(sys.argv[2])
for _ in range(2):
    speaker.play([(441, 100)])
    last = 0
    while not size() or size() != last:
        last = size()
        time.sleep(1)
    os.remove(sys.argv[2])
"""
    # The script ends only if the driver stops writing, and then writes a new file.
    assert beep("disk", tmp_path / "sound", 0, script).returncode == 0


def test_no_sound_device_means_silence(tmp_path):
    done = beep("no-such-driver", tmp_path / "sound", 10)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_a_device_that_is_slow_to_open_holds_up_no_other_thread(tmp_path):
    os.mkfifo(tmp_path / "sound")  # it opens only when the main thread comes to read it
    script = "import sys, time, vga; vga.Speaker().play([(441, 9)]); time.sleep(2)"
    script += "; print(len(open(sys.argv[2], 'rb').read(100)), flush=True)"
    assert beep("disk", tmp_path / "sound", 0, script).stdout == b"100\n"
