"""PsychoPy: paced by its clock, flipping every frame, with frame intervals recorded."""

from itertools import accumulate

from common import GROUND, INK, PHASES, note, trials
from psychopy import core, visual
from refresh import waiting

window = visual.Window(
    fullscr=True, color=GROUND, colorSpace="rgb255", units="pix", checkTiming=False
)
window.winHandle.flip = waiting(window.winHandle.flip)
window.flip()
note("first_frame")
pictures = {
    text: visual.TextStim(
        window, text, height=window.size[1] * 10 / 27, color=INK, colorSpace="rgb255"
    )
    for text, _ in PHASES
}
for picture in pictures.values():
    picture.draw()
window.clearBuffer()
window.refreshThreshold = 1.2 / 60
for _ in trials():
    window.recordFrameIntervals, window.nDroppedFrames, clock = True, 0, None
    for (text, _ms), end in zip(PHASES, accumulate(ms for _, ms in PHASES), strict=True):
        pictures[text].draw()
        window.flip()
        note("onset")
        clock = clock or core.Clock()
        # As its Builder does: change at the flip that will be nearest the planned time.
        cost = sorted(window.frameIntervals[-9:] or [0])[len(window.frameIntervals[-9:]) // 2]
        while clock.getTime() + 1.5 * cost < end / 1000:
            pictures[text].draw()
            window.flip()
    window.recordFrameIntervals = False
    if window.nDroppedFrames:
        note("warning")
