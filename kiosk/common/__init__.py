"""What every layer uses: errors, safe file writing, progress and translated words."""
