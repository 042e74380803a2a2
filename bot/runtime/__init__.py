"""What a running bot needs that knows nothing of cards: time, background work, events and the outbox."""
