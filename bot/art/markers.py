"""The seats' markers in text. Pictures use only their colours, as a drawn diamond would pass for a suit."""

MARKERS = ("🔵", "🔶", "🟩", "🔺")
