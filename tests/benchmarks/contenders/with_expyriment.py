"""Expyriment: preloaded stimuli, and each wait less the time that `present` reports."""

from common import GROUND, INK, PHASES, note, trials
from expyriment import control, design, io, stimuli

control.defaults.initialise_delay = 0
control.defaults.event_logging = 0
control.defaults.audiosystem_autostart = False
io.defaults.outputfile_time_stamp = False
experiment = control.initialise(design.Experiment(background_colour=GROUND, foreground_colour=INK))
stimuli.BlankScreen().present()
note("first_frame")
pictures = {text: stimuli.TextLine(text or " ", text_size=400) for text, _ in PHASES}
for picture in pictures.values():
    picture.preload()
for _ in trials():
    for text, ms in PHASES:
        took = pictures[text].present()
        note("onset")
        experiment.clock.wait(ms - took)
