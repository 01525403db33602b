"""The screens of digit span, forward and backward."""
