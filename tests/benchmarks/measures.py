"""What the benchmarks share: two ways of drawing, and how figures are summed up."""

import compileall
from statistics import median, quantiles

import hardware
import kiosk

# Xvfb has no GPU, so its OpenGL is emulated. Left to itself, the kiosk then does without.
WITH_GL = {"SDL_RENDER_DRIVER": "opengl", "SDL_FRAMEBUFFER_ACCELERATION": "1"}
WITHOUT_GL = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}


def compile_the_kiosk():
    """As pip does at an install. Where Python may not write bytecode, each start would compile."""
    for package in (hardware, kiosk):
        compileall.compile_dir(package.__path__[0], quiet=1)


def spread(values, places):
    if not values:
        return "none"
    return f"{median(values):.{places}f} ({min(values):.{places}f} to {max(values):.{places}f})"


def p99(values):
    return quantiles(values, n=100, method="inclusive")[98]


def middle_and_tail(values):
    return f"{median(values):.1f} / {p99(values):.1f}" if values else "none"
