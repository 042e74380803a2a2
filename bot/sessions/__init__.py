"""What is live: invitations, games and tournaments, with their locks, transactions and deadlines."""
