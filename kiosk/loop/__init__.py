"""The one loop, and how it puts screens and timed presentations on the display."""
