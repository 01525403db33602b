"""Expyriment: preloaded stimuli, and each wait less the time that `present` reports."""

import pygame
from common import GROUND, INK, PHASES, note, trials
from expyriment import control, design, io, stimuli
from refresh import EVERY_REFRESH, further_frames, waiting

pygame.display.flip = waiting(pygame.display.flip)
control.defaults.initialise_delay = 0
control.defaults.event_logging = 0
control.defaults.audiosystem_autostart = False
io.defaults.outputfile_time_stamp = False
experiment = control.initialise(design.Experiment(background_colour=GROUND, foreground_colour=INK))
stimuli.BlankScreen().present()
note("first_frame")
size = experiment.screen.size[1] * 10 // 27
pictures = {text: stimuli.TextLine(text or " ", text_size=size) for text, _ in PHASES}
for picture in pictures.values():
    picture.preload()
for _ in trials():
    for text, ms in PHASES:
        took = pictures[text].present()
        note("onset")
        if EVERY_REFRESH:
            for _frame in further_frames(ms):
                pictures[text].present()
        else:
            experiment.clock.wait(ms - took)
