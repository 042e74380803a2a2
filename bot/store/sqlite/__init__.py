"""The database as connections and files, whatever rows it holds: opening, copying and upkeep."""
