"""Each check is given a card that is set up, or a new one if it says `NEW_CARD = True`."""
