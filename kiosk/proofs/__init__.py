"""Drawing a museum's exhibit away from the display: to check it, and for staff to look through."""
