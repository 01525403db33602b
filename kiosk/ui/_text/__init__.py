"""Text in any script: choosing fonts, and dividing a line into runs, letters and words."""
