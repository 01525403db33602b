"""Looking after the kiosk: PINs, work in the background, and what staff should be told."""
