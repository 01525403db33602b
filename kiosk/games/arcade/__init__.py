"""The arcade: three games with lives, points and a leaderboard."""
