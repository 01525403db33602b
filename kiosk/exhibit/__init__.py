"""What a museum brings of its own."""
