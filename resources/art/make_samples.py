#!/usr/bin/python3
"""Draws the demo levels into resources/samples. Needs Pillow (Debian's python3-pil)."""

from pathlib import Path

import cavern
import cliffs
import cottage
import meadow

if __name__ == "__main__":
    samples = Path(__file__).resolve().parent.parent / "samples"
    (samples / "art").mkdir(parents=True, exist_ok=True)
    meadow.make(samples)
    cottage.make(samples)
    cliffs.make(samples)
    cavern.make(samples)
