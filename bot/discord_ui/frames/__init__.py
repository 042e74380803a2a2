"""Public facts in, messages out. Nothing here waits or changes anything."""
