"""War as a `Table` and a `Board`."""
