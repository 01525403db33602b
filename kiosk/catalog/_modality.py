"""The condition that every game which can speak its digits has."""

from kiosk.catalog.spec import Figure

MODALITY = Figure("modality", "string", "How the digits came: visual, auditory or audiovisual.")
