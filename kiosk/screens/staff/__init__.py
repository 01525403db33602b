"""What staff see. These screens are in English only."""
