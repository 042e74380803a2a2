"""The real bot in simcord, a simulation of Discord. It needs the `demo` extra."""
