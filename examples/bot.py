"""A bot that takes the most points on offer, and goes up only when it must."""
import json
import sys

for line in sys.stdin:
    slides = json.loads(line)["slides"]
    choices = [d for d in ("left", "down", "right") if d in slides] or ["up"]
    print(max(choices, key=lambda d: slides[d]["gained"]), flush=True)
