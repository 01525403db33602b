"""One module for each subcommand. These build the parts and hand them in."""
