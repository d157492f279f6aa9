"""The three noises, as (hertz, milliseconds) notes."""

SNAP = ((1500, 3), (500, 6))
BEEP = ((220, 140),)
BLEEPS = ((523, 90), (659, 90), (784, 90), (1047, 160), (0, 40), (784, 90), (1047, 300))
