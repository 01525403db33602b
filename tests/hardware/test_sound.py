import array
from contextlib import closing

from hardware.sound import Sound
from kiosk.gallery.examples import AtOnce
from kiosk.play.speaker import Cue, Speaker


def test_real_speech_begins_at_once_and_each_digit_fits_the_fastest_spoken_rate():
    with closing(Sound()) as sound:
        for voice in ("en", "es", "de", "no-such-voice"):
            for clip in Speaker(sound, AtOnce()).digits(voice).result().values():
                samples = array.array("h", clip.get_raw())
                audible = [index for index, value in enumerate(samples) if abs(value) > 300]
                assert (audible[0], 0.1 < audible[-1] / 22_050 < 0.8) == (0, True)


def test_no_sound_card_is_no_error(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    with closing(Sound()) as sound:
        speaker = Speaker(sound, AtOnce())
        speaker.cue(Cue.CLICK, 1)
        speaker.hush()
        assert (sound.available, sound.can_speak, speaker.busy) == (False, False, False)
