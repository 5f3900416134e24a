"""Makes an army of what is found in a digital model. `creations/ldraw` reads and draws it."""
