"""Scenes as plain values, the widgets that build them and the painter that draws them."""
